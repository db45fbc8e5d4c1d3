# What a bare `build` makes.
stock: [mega, mage]
# Small games to start one's own from.
starters: [d20, d100, pool, steps]
# Published games, to play as they are.
published: [fifth]
# Format 1 let a GM give these ids to a game of their own, which then comes first.
newer: [pool, steps, fifth]
