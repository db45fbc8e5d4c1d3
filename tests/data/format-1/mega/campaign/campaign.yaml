game: mega
title: Mist over Orion
id: orion
version: 1.2.0
language: en
paper: letter
rulings: {characteristic: physical, tie: graze, wound_penalties: worst, protections: sum}
exclude: [Plasma rifle]
colours: {primary: "#3a1d00", accent: "#c46a00"}
logo: crest.svg
stylesheet: style.css
wounds:
  light: {total: 4 to 7}
  serious: {total: 8 to 13}
modifiers:
  - {id: zigzag, value: -4}
  - {name: Fog, value: -2, applies: ranged}
weapons:
  - {id: stunner, name: {en: Stunner, fr: Paralyseur}, also: [zapper], bonus: 1 to 3, class: energy, skill: shooting, paralysis: 2d6}
  - {name: Grenade, bonus: 8, class: blunt, skill: thrown, traits: [area 3], notes: One use}
armour:
  - {name: Void suit, blunt: 1, piercing: 2, energy: 3 to 5, paralysis: 1d6}
