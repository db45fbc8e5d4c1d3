id: hero
nom: Sœur Éloïse d’Aubrac
rôle: pc
concept: Archiviste
notes: Ne sort que la nuit.
notes du MJ: Elle a lu le livre.
attributs: {force: 2, dextérité: 4, vigueur: 3, perception: 3, astuce: 3}
capacités: {vigilance: 2, esquive: 3, mêlée: 3, armes à feu: 2, Occultisme: 4}
pouvoirs: {entéléchie: 3, correspondance: 3}
armes: [Canne-épée, petits calibres, Pieu béni]
armures: [{id: Manteau runique, potentiel: 1}]
croix: 2
aggravées: 1
volonté: 6
quintessence: 2
paradoxe: 1
