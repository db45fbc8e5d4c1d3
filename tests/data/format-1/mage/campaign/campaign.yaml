jeu: mage
titre: Nuits de Lutèce
version: 2.0.1
langue: fr
papier: a4
règles: {ones: cancel, botch: no-success, odd_point: successes, two_guns: divide}
exclure: [Orichalcum claws]
blessures:
  crippled: {penalty: 4}
modificateurs:
  - {id: cover, value: 2}
  - {id: fog, name: Brouillard, value: 1, applies: ranged}
armes:
  - {nom: Pieu béni, difficulté: 6, potentiel de dégâts: Force + 2, capacité: melee, traits: [empale, aggravées]}
armures:
  - {nom: Manteau runique, potentiel de défense: 2 + potential, malus à l’agilité: 1}
