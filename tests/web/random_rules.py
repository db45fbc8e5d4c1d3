"""Seeded formulas and attacks that pass the checker, over a game's fields. Some fail when they run."""

# All that is asked of every game, on Mage's fields.
HOOKS = """
twice(number) = number * 2
least_of(items, bound) = min(item for item in items where item >= bound)
worth(before, size) = average(clamp(before + size - stopped, 0, size) * size for stopped in pool(2, 6, 4))
character:
    full_health = 6
    health = full_health - crosses
    initiative_roll = 1d6
    check_roll(scores, option) = 1d6
on harm:
    set crosses = crosses + harm.crosses when harm.crosses
reload:
    set weapon.fired = 0
"""

# Each letter in braces stands for a formula: a number, a flag, a list of numbers, dice, or a decimal.
# In the upper case, it may also read the item `x`, or for {T} the throw `x`.
_FORMS = {
    "n": [
        *(
            "({n} + {n})",
            "({n} - {n})",
            "({n} * {n})",
            "({n} / {n})",
            "(-{n})",
            "abs({n})",
            "({n} mod {n})",
            "clamp({n}, {n}, {n})",
        ),
        *("min({l})", "max({l})", "sum({l})", "count({l})", "min({n}, {n})", "first({l})", "({l})[{n}]"),
        *("if({f}, {n}, {n})", "if({n}, {n}, {n})", "if({l}, {n}, {n})", "either(first({l}), {n})"),
        *("position({l}, {n})", "twice({n})", "least_of({l}, {n})", "scaled({n}, 1.15)", "scaled({n}, 0.125)"),
        *("scaled(100, {r})", "({d}).count", "({d}).plus", "({d}).difficulty", "({n} * 40000)"),
        *("band([{{min = {n}, max = 2}}, {{min = 3, max = {n}}}], {n}).max", "{{one = {n}, other = {n}}}.other"),
        *("table.tiers[{n}].times", 'table.wounds[if({f}, "hurt", "constructor")].penalty', "count(({d}).count..1100)"),
    ],
    "f": [
        *("({n} < {n})", "({n} <= {n})", "({n} > {n})", "({n} >= {n})", "({n} = {n})", "({n} != {n})", "({l} = {l})"),
        *("({n} in {l})", "({f} and {n})", "({l} or {f})", "(not {l})", "(not {n})", "any({l})", "all({l})"),
        *("present({n})", "({r} < {r})", "({r} >= 0.5)", "([{l}] = [{l}])"),
    ],
    "l": [
        *("[{n}, {n}, {n}]", "[{n}]", "({n}..{n})", "({l} + {l})", "take({l}, {n})", "unique({l})", "results({d})"),
        *("[{N} for x in {l}]", "[x for x in {l} where {F}]", "[x for x in {l} by {N}]"),
        *("[place for x, place in {l} by x / 3]", "best_division(clamp({n}, -1, 7), {n}, worth)"),
        "[{N} + y for x in {l} for y in 1..2 where y < x]",
    ],
    "d": [
        *("d(clamp({n}, -1, 3), clamp({n}, 1, 6))", "({d} + {n})", "({d} - 1)", "if({f}, {d}, {d})", "exploding({d})"),
        *("({d} + {d})", "repeated({d}, clamp({n}, -1, 2))"),
        *("pool(clamp({n}, 0, 4), 6, {n}, {f})", 'pool(3, 6, 4, {f}, "double")', 'pool(2, 4, 3, {f}, "explode")'),
    ],
    "r": ["mean({d})", "chance({T} > {n} for x in {d})", "average({T} for x in {d})"],
}
_LEAVES = {
    "f": ["yes", "no"],
    "l": ["[3, 1, 2, 1]", "(1..5)", "[0, -2]", "take([1], 0)"],
    "d": ["1d4", "2d6", "pool(3, 10, 6, yes)", "2dF", "3d4kh2", "2d6kl1", "d66", "1d4!"],
    "r": ["0.5", "2.25"],
}
_THROW_PARTS = ("x", "x.hits", "x.ones", "max(x.faces)", "x.dice")


def formula(rng, kind, depth, names):
    """`names` are the numbers in reach."""
    if kind == "T":
        return rng.choice(_THROW_PARTS)
    if kind.isupper():
        return formula(rng, kind.lower(), depth, [*names, "x", "x"])
    if depth <= 0 or rng.random() < 0.15:
        numbers = [str(rng.randint(1, 4)), str(rng.randint(1, 4)), f"({rng.randint(-7, 9)})", *rng.choices(names, k=2)]
        return rng.choice(_LEAVES.get(kind, numbers))

    class Parts:
        def __getitem__(self, inner):
            return formula(rng, inner, depth - 1, names)

    return rng.choice(_FORMS[kind]).format_map(Parts())


def _effects(rng, number, one):
    """A choice, and changes to the fighters and their items."""
    who, choice = rng.choice(["attacker", "defender"]), f"choice{number}"
    asked = f'{choice} = {who} chooses "choice{number}"'
    return [
        rng.choice([f"{asked} usually {one('f')}", f"{asked} among [3, 0, 1] usually {one('n')}"])
        + rng.choice(["", f" when {one('f')}"]),
        *rng.sample(
            [
                f"set {who}.willpower = {who}.willpower - {one('n')} when {choice}",
                f"set attacker.willpower = {one('n')}",
                f"set weapon.fired = weapon.fired + {one('n')} when {one('f')}",
                f"set weapon.count = weapon.count - 1 when {choice}",
                f"set defender.crosses = defender.crosses + {one('n')}",
                f'give {who} "paralysed" with rounds = clamp({one("n")}, 1, 5) when {choice}',
                f'end {who} "paralysed" when {one("f")}',
            ],
            3,
        ),
    ]


def attack_block(rng, with_effects=False):
    """A few rolls, of which later ones may depend on earlier ones, between choices and early outcomes."""
    names, lines = ["attacker.strength", "defender.stamina"], ["attack:"]
    indent = "    "

    def one(kind, depth=1):
        return formula(rng, kind, depth, names)

    if rng.random() < 0.3:
        lines.append(f'    refuse "two-parts" when {one("f")} and {one("f")}')
    for number in range(rng.randint(1, 3)):
        if indent == "    " and rng.random() < 0.25:
            lines.append("    each victim in targets:")
            indent, names = indent * 2, [*names, "victim.stamina"]
        is_several = rng.random() < 0.15
        dice = f"[{one('d')}, 1d4]" if is_several else one("d")
        test = f" when {one('f')}" if rng.random() < 0.25 else ""
        who, roll = rng.choice(["attacker", "defender"]), f"roll{number}"
        steps = [f'{roll} = {who} rolls {dice} as "{roll}"{test}']
        parts = [f"{roll}.hits", f"{roll}.ones", f"max({roll}.faces)", f"{roll}.dice"]
        names = [*names, roll, roll, roll, *([] if is_several or rng.random() < 0.6 else [rng.choice(parts)])]
        steps += [f"value{number} = {one('n', 2)}", f'say "bonus" with value = value{number}']
        names.append(f"value{number}")
        steps += _effects(rng, number, one) if with_effects else []
        steps += rng.choice(
            [
                [f'outcome "miss" when {roll} < {one("n", 0)}'],
                [f"when {one('f')}:", '    say "stopped"', "    outcome 0", "otherwise:", '    say "check-botch"'],
                [f"each item in {one('l')}:", '    say "aim" with value = item when item > 1'],
                [f"offer {roll}, [{roll}], 2 when {one('f')}"],
            ]
        )
        lines += [indent + step for step in steps]
    lines += [f"{indent}harm = {roll} + {one('n')}", f"{indent}outcome harm with crosses = harm"]
    return "\n".join(lines) + "\n"
