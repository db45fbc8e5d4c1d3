base_armour: 10
# The most Dexterity that medium armour lets count.
medium_armour_limit: 2
critical_from: 20
critical_times: 2
death_roll_needs: 10
# The caster's levels at which a cantrip gains its dice.
cantrip_tiers: [5, 11, 17]
usual_hit_die: 8
bare_hands: unarmed-strike
