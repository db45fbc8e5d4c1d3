colours:
  primary: "#2a1433"
  accent: "#8c1c2e"
  ink: "#1e1420"
  tint: "#f5efe4"
  shade-1: "#f4ead6"
  shade-2: "#e0c493"
  shade-3: "#c4866a"
  shade-4: "#661526"
fonts:
  - {family: Display, weight: 700, package: fontpkg_marcellus, file: Marcellus-Regular.ttf}
  - {family: Body, weight: 400, package: fontpkg_alegreya_sans, file: AlegreyaSans-Regular.ttf}
  - {family: Body, weight: 700, package: fontpkg_alegreya_sans, file: AlegreyaSans-Bold.ttf}
