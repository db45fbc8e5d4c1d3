# A d66 is two d6: one for the tens, and one for the units.
#fr Un d66, ce sont deux d6 : un pour les dizaines, un pour les unités.
- {id: winded, name: {en: Winded, fr: Souffle coupé}, roll: 11-26}
- {id: sprain, name: {en: Sprained wrist, fr: Poignet foulé}, roll: 31-43, penalty: 1}
- {id: ribs, name: {en: Cracked ribs, fr: Côtes fêlées}, roll: 44-56, penalty: 1}
- {id: gash, name: {en: Deep gash, fr: Entaille profonde}, roll: 61-64, penalty: 2}
- {id: skull, name: {en: Fractured skull, fr: Crâne fracturé}, roll: 65-66, penalty: 3}
