name: Bertrand
role: pc
prowess: 1
weapons: [lance]
