style: gothic
colours:
  primary: "#4a1d14"
  accent: "#8f3a12"
  ink: "#221510"
  tint: "#f8f0e1"
  shade-1: "#f6ead0"
  shade-2: "#e8c88c"
  shade-3: "#c98a45"
  shade-4: "#6b2a17"
fonts: {display: Marcellus, body: Alegreya Sans}
