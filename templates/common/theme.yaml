# The look of a game that has none of its own, and the keys that a game's theme.yaml may replace.
colours:
  primary: "#26313b"
  accent: "#9c4a12"
  ink: "#16191d"
  tint: "#eff1f3"
  shade-1: "#e9ecee"
  shade-2: "#c4cbd1"
  shade-3: "#8996a1"
  shade-4: "#39444e"
fonts:
  - {family: Display, weight: 700, package: fontpkg_chakra_petch, file: ChakraPetch-Bold.ttf}
  - {family: Body, weight: 400, package: fontpkg_barlow_semi_condensed, file: BarlowSemiCondensed-Regular.ttf}
  - {family: Body, weight: 700, package: fontpkg_barlow_semi_condensed, file: BarlowSemiCondensed-SemiBold.ttf}
  - {family: Spare, weight: 400, package: fontpkg_alegreya_sans, file: AlegreyaSans-Regular.ttf}
