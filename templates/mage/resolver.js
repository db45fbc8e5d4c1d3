// Mage: two pools, the division of successes, and the crosses.

// Divisions that close count as equal, and the one with the larger parts wins, as in the Python core.
var TOLERANCE = 1e-9;

function score(character, id) {
  return character.attributes[id] || character.abilities[id] || character.powers[id] || 0;
}

function halves(rules, whole) {
  var damage = rules.rulings.odd_point === "damage" ? Math.ceil(whole / 2) : Math.floor(whole / 2);
  return { successes: whole - damage, damage: damage };
}

function levels(rules) {
  return rules.wounds.slice().sort(function (a, b) { return a.crosses - b.crosses; });
}

function woundPenalty(rules, character) {
  return character.crosses ? levels(rules)[Math.min(character.crosses, rules.wounds.length) - 1].penalty : 0;
}

function hampered(rules, character, dice, usesDexterity) {
  if (api.condition(rules, character) !== "able") return 0;
  var agility = usesDexterity ? sum(pluck(pluck(character.armour, "entry"), "penalty")) : 0;
  return Math.max(0, dice - woundPenalty(rules, character) - agility);
}

function scoresOf(character, ids) {
  return ids.map(function (id) { return score(character, id); });
}

function diceOf(rules, character, ids, extra) {
  return hampered(rules, character, sum(scoresOf(character, ids)) + (extra || 0), ids.indexOf("dexterity") >= 0);
}

function defenceDice(rules, character, defence) {
  return diceOf(rules, character, defence.scores, highest(scoresOf(character, defence.best_of)));
}

function isRanged(rules, entry) {
  return entry.ability === rules.constants.ranged_ability;
}

function potence(rules, character, entry) {
  return halves(rules, isRanged(rules, entry) ? 0 : score(character, "potence"));
}

function potential(rules, character, entry) {
  var formula = entry.potential;
  var followed = formula.trait ? Math.floor(score(character, formula.trait) * Math.round(formula.factor * 100) / 100) : 0;
  return followed + formula.plus + potence(rules, character, entry).damage;
}

function resistance(rules, character, ranged) {
  var fortitude = score(character, "fortitude");
  var armour = halves(rules, (ranged ? fortitude : 0) + highest(character.armour.map(function (worn) {
    return worn.entry.defence + (worn.entry.enchanted ? worn.potential || 0 : 0);
  })));
  return { successes: armour.successes + (ranged ? 0 : fortitude), damage: armour.damage + score(character, "stamina") };
}

function tierOf(rules, left) {
  return rules.tiers[Math.min(left, rules.tiers.length) - 1];
}

function damage(rules, entry, base, left) {
  var tier = tierOf(rules, left), beyond = left - tier.successes, raised = base + (entry.precise ? left : 0);
  return isRanged(rules, entry) ? (raised + beyond) * tier.times + tier.plus : raised * tier.times + tier.plus + beyond;
}

function pool(rules, dice, difficulty) {
  var constants = rules.constants, held = Math.min(constants.hardest, Math.max(constants.easiest, difficulty));
  return { count: Math.max(0, dice), sides: constants.sides, plus: 0, difficulty: held, onesCancel: rules.rulings.ones === "cancel" };
}

function isBotch(rules, thrown, faces) {
  var hits = faces.filter(function (face) { return face >= thrown.difficulty; }).length;
  var ones = faces.filter(function (face) { return face === 1; }).length;
  return thrown.onesCancel && ones > hits && !(rules.rulings.botch === "no-success" && hits);
}

function successChances(thrown) {
  var die = [[1, thrown.sides - thrown.difficulty + 1], [0, thrown.difficulty - 2], [thrown.onesCancel ? -1 : 0, 1]]
    .filter(function (face) { return face[1] > 0; })
    .map(function (face) { return [face[0], face[1] / thrown.sides]; });
  var net = range(1, thrown.count).reduce(function (soFar) {
    return combined(soFar, die, function (a, b) { return a + b; });
  }, [[0, 1]]);
  return combined(net, [[0, 1]], Math.max);
}

api.health = function (rules, character) {
  return { value: Math.max(0, rules.wounds.length - character.crosses), max: rules.wounds.length };
};

api.condition = function (rules, character) {
  return character.crosses > rules.wounds.length ? "dead" : character.crosses === rules.wounds.length ? "out" : "able";
};

api.reach = function (rules, weapon) {
  return isRanged(rules, weapon.entry) ? "ranged" : "melee";
};

api.scores = function (rules, character) {
  var defence = {}, shot = resistance(rules, character, true), melee = resistance(rules, character, false);
  rules.constants.usual_defences.forEach(function (id) { defence[id] = defenceDice(rules, character, byId(rules.defences, id)); });
  return {
    initiative: api.initiative(rules, character).count,
    wound_penalty: woundPenalty(rules, character),
    defence: defence,
    protection: { shot_successes: shot.successes, shot_damage: shot.damage, melee_successes: melee.successes, melee_damage: melee.damage },
    weapons: pluck(character.weapons, "entry").map(function (entry) {
      var dice = diceOf(rules, character, ["dexterity", entry.ability]);
      return { id: entry.id, pool: dice, difficulty: entry.difficulty, potential: potential(rules, character, entry) };
    })
  };
};

api.strip = function (rules, character, weapon) {
  var base = potential(rules, character, weapon.entry);
  return [range(1, 8).map(function (left) { return damage(rules, weapon.entry, base, left); })];
};

api.track = function (rules, character) {
  return levels(rules).map(function (level) {
    var mark = level.crosses <= character.aggravated ? "\u00d7" : level.crosses <= character.crosses ? "/" : "";
    return { id: level.id, names: level.names, penalty: level.penalty, incapacitates: level.incapacitates, marks: [mark] };
  });
};

// An empty box is crossed, with those before it. The first plain cross becomes aggravated; any other cross is healed.
api.toggled = function (rules, character, id) {
  var box = byId(rules.wounds, id).crosses;
  if (box > character.crosses) return { crosses: box, aggravated: character.aggravated };
  if (box === character.aggravated + 1) return { crosses: character.crosses, aggravated: box };
  return crossed(character, { crosses: 1, aggravated: box <= character.aggravated ? 1 : 0 }, -1);
};

function crossed(character, harm, sign) {
  function moved(key) { return Math.min(MAX_SCORE, Math.max(0, character[key] + sign * (harm[key] || 0))); }
  return harm.crosses ? { crosses: moved("crosses"), aggravated: Math.min(moved("crosses"), moved("aggravated")) } : {};
}

api.harmed = function (rules, character, harm) { return crossed(character, harm, 1); };
api.healed = function (rules, character, harm) { return crossed(character, harm, -1); };
api.harmOf = function (rules, outcome) { return Number(outcome) ? { crosses: Number(outcome) } : {}; };

api.initiative = function (rules, character) {
  return pool(rules, diceOf(rules, character, rules.constants.initiative), rules.constants.initiative_difficulty);
};

api.checkOptions = function (rules) {
  var constants = rules.constants;
  return [option("against", constants.easiest, constants.hardest, constants.usual_difficulty), option("bonus", -MAX_SCORE, MAX_SCORE, 0)];
};

api.check = function (rules, character, scores, given) {
  var options = withDefaults(api.checkOptions(rules), given), usesDexterity = pluck(scores, "id").indexOf("dexterity") >= 0;
  return pool(rules, hampered(rules, character, sum(pluck(scores, "value")) + options.bonus, usesDexterity), options.against);
};

function throwValues(thrown, faces) {
  return { dice: thrown.count, difficulty: thrown.difficulty, faces: faces, successes: api.total(thrown, faces) };
}

api.checked = function (rules, thrown, faces) {
  return [step("check", throwValues(thrown, faces))].concat(isBotch(rules, thrown, faces) ? [step("check-botch")] : []);
};

// There is no ratio here: the steps that give away the defender's scores stand for it.
api.isSecret = function (line) {
  return ["defence-roll", "left", "crosses"].indexOf(line.id) >= 0;
};

function largestFirst(parts) {
  return parts.filter(Boolean).sort(function (a, b) { return b - a; });
}

function defended(parts, defence) {
  return parts.map(function (part) {
    var kept = Math.max(0, part - defence);
    defence = Math.max(0, defence - part);
    return kept;
  });
}

function asAsked(successes, asked) {
  var parts = [];
  asked.slice(0, -1).forEach(function (size) { parts.push(Math.min(size, successes - sum(parts))); });
  return largestFirst(parts.concat([successes - sum(parts)]));
}

// The division with the most crosses on average, chosen before the defence is rolled.
function bestDivision(successes, crosses, defence, inTwo) {
  var known = {};

  function worth(before, size) {
    return sum(defence.map(function (stopped) { return stopped[1] * crosses(Math.min(size, before + size - stopped[0])); }));
  }

  function best(before, largest) {
    var rest = successes - before, key = before + " " + largest;
    if (!rest) return { value: 0, parts: [] };
    if (!known[key]) {
      var smallest = !inTwo ? 1 : before ? rest : Math.ceil(rest / 2), found = { value: -1, parts: [] };
      for (var size = Math.min(largest, rest); size >= smallest; size--) {
        var after = best(before + size, Math.min(size, rest - size)), value = after.value + worth(before, size);
        if (value > found.value + TOLERANCE) found = { value: value, parts: [size].concat(after.parts) };
      }
      known[key] = found;
    }
    return known[key];
  }

  return best(0, successes).parts;
}

// One weapon in one hand against one body. `kept` is the successes after the defence roll.
function blowOf(rules, attacker, defender, entry) {
  var ranged = isRanged(rules, entry), base = potential(rules, attacker, entry);
  var added = potence(rules, attacker, entry).successes, resisted = resistance(rules, defender, ranged);

  function leftOf(kept) { return kept + added - resisted.successes; }
  function unhalved(left) { return Math.max(0, damage(rules, entry, base, left) - resisted.damage); }
  function crosses(kept) {
    return kept <= 0 || leftOf(kept) <= 0 ? 0 : Math.floor(unhalved(leftOf(kept)) / (entry.halved ? 2 : 1));
  }

  function explain(kept, steps) {
    var left = leftOf(kept);
    if (added) steps.push(step("potence", { value: added }));
    steps.push(step("left", { kept: kept + added, armour: resisted.successes, left: left }));
    if (left <= 0) {
      steps.push(step("stopped"));
      return;
    }
    var dealt = damage(rules, entry, base, left);
    if (entry.precise) steps.push(step("precise", { value: left }));
    steps.push(
      step("damage", { potential: base + (entry.precise ? left : 0), left: left, damage: dealt }),
      step("location", { location: tierOf(rules, left)[ranged ? "shot" : "melee"] }),
      step("crosses", { damage: dealt, stamina: resisted.damage, crosses: unhalved(left) })
    );
    if (entry.halved) steps.push(step("halved", { crosses: crosses(kept) }));
    if (entry.impaling && kept >= rules.constants.impaling_successes && crosses(kept)) steps.push(step("impaled", { name: defender.name }));
  }

  return { crosses: crosses, explain: explain };
}

function checkDivision(request, entry, twoRolls) {
  if (!request.divide && !request.split.length) return;
  if (twoRolls) refuse("two-rolls");
  if (!entry.divided && !request.two_weapons) refuse("cannot-divide", { weapon: namesOf(entry) });
  if (request.split.length > 2 && !entry.divided) refuse("two-parts");
}

function attackPool(rules, situation, modifiers, twoRolls, steps) {
  var request = situation.request, attacker = situation.attacker, entry = situation.weapon.entry, ranged = isRanged(rules, entry);
  var most = score(attacker, "dodge") + (ranged ? 0 : score(attacker, entry.ability)), used = ["dexterity", entry.ability];
  if (request.reserve > most) refuse(ranged ? "reserve-ranged" : "reserve-melee", { name: attacker.name, most: most });
  var aim = Math.min(request.aim, score(attacker, "perception"));
  steps.push(step("pool", { dice: diceOf(rules, attacker, used), difficulty: entry.difficulty }));
  modifiers.forEach(function (modifier) { steps.push(step("modifier", { modifier: modifier.names, value: modifier.value })); });
  [["difficulty", request.difficulty], ["aim", aim], ["reserve", -request.reserve], ["bonus", request.bonus]].forEach(function (change) {
    if (change[1]) steps.push(step(change[0], { value: change[1] }));
  });
  var dice = diceOf(rules, attacker, used, aim - request.reserve + request.bonus);
  var difficulty = entry.difficulty + sum(pluck(modifiers, "value")) + request.difficulty;
  if (!twoRolls) return pool(rules, dice, difficulty);
  steps.push(step("two-guns", { value: rules.constants.two_guns_difficulty }));
  return pool(rules, Math.floor(dice / 2), difficulty + rules.constants.two_guns_difficulty);
}

function chosenDefence(rules, situation) {
  var defender = situation.defender, ranged = isRanged(rules, situation.weapon.entry), noDodge = ranged && !score(defender, "dodge");
  var defence = byId(rules.defences, situation.request.defence || rules.constants.usual_defences[noDodge ? 1 : 0]);
  if (defence.applies === "melee" && ranged) refuse("melee-defence", { defence: defence.names });
  if (defence.reserved && noDodge) refuse("no-dodge", { name: defender.name });
  if (defence.needs && score(defender, defence.needs) < defence.needs_level) refuse("needs-power", { name: defender.name, level: defence.needs_level });
  if (situation.request.unplanned && !defence.needs) refuse("unplanned");
  return defence;
}

function defencePool(rules, situation, defence, modifiers) {
  var difficulty = (defence.difficulty || 0) + situation.request.defence_difficulty;
  modifiers.forEach(function (modifier) {
    if (defence.parries && modifier.mirrored) difficulty -= modifier.value;
  });
  if (situation.request.unplanned) difficulty += byId(rules.modifiers, rules.constants.changed_intent).value;
  return pool(rules, defenceDice(rules, situation.defender, defence), difficulty);
}

function prepareAttack(rules, situation) {
  var request = situation.request, attacker = situation.attacker, defender = situation.defender, entry = situation.weapon.entry;
  var twoRolls = request.two_weapons && isRanged(rules, entry) && rules.rulings.two_guns === "half-pool", opening = [];
  if (api.condition(rules, attacker) !== "able") refuse("cannot-act", { name: attacker.name });
  var modifiers = allowedModifiers(rules, request, request.modifiers, situation.weapon);
  if (situation.bystanders.length) refuse("no-area", { weapon: namesOf(entry) });
  checkDivision(request, entry, twoRolls);
  var attack = attackPool(rules, situation, modifiers, twoRolls, opening), defence = chosenDefence(rules, situation);
  var pools = { attack: attack, second: attack, defence: defencePool(rules, situation, defence, modifiers) };
  var blow = blowOf(rules, attacker, defender, entry), stopping = successChances(pools.defence);
  var mayDivide = !twoRolls && (entry.divided || request.two_weapons);

  function best(successes) { return bestDivision(successes, blow.crosses, stopping, !entry.divided); }

  function partsOf(successes) {
    if (request.split.length) return asAsked(successes, request.split);
    return request.divide || request.two_weapons ? best(successes) : largestFirst([successes]);
  }

  function rolled(id, faces, steps) {
    var values = throwValues(pools[id], pools[id].count ? faces[id] : []);
    steps.push(step(id + "-roll", values));
    if (isBotch(rules, pools[id], values.faces)) steps.push(step("botch", { name: (id === "defence" ? defender : attacker).name }));
    return values.successes;
  }

  function rolledParts(faces, steps) {
    var successes = rolled("attack", faces, steps);
    if (twoRolls) return largestFirst([successes, rolled("second", faces, steps)]);
    var parts = partsOf(successes), asked = largestFirst(request.split);
    if (asked.length && String(asked) !== String(parts)) steps.push(step("split-changed", { asked: asked, successes: successes }));
    if (parts.length > 1) steps.push(step("divided", { parts: parts }));
    if (mayDivide && String(best(successes)) !== String(parts)) steps.push(step("best-division", { parts: best(successes) }));
    return parts;
  }

  function resolve(faces) {
    var steps = opening.slice(), parts = rolledParts(faces, steps), stopped = 0;
    if (parts.length) {
      steps.push(step("defence", { defence: defence.names }));
      if (pools.defence.count) stopped = rolled("defence", faces, steps);
    }
    var kept = defended(parts, stopped), crosses = sum(kept.map(blow.crosses));
    if (!sum(kept)) return { outcome: "miss", steps: steps.concat([step("miss")]), harms: [{}] };
    kept.forEach(function (successes, index) {
      steps.push(step(parts.length > 1 ? "part" : "kept", { position: index + 1, successes: parts[index], kept: successes }));
      if (successes) blow.explain(successes, steps);
    });
    if (!crosses) return { outcome: "0", steps: steps.concat([step("unhurt", { name: defender.name })]), harms: [{}] };
    var harm = { crosses: crosses, aggravated: entry.aggravated ? crosses : 0 };
    steps.push(step(entry.aggravated ? "aggravated" : "harm", { name: defender.name, crosses: crosses }));
    sayIfDown(rules, defender, harm, steps);
    return { outcome: String(crosses), steps: steps, harms: [harm] };
  }

  function odds() {
    var chances = {}, throws = successChances(attack);
    throws.forEach(function (first) {
      (twoRolls ? throws : [[0, 1]]).forEach(function (second) {
        var parts = twoRolls ? largestFirst([first[0], second[0]]) : partsOf(first[0]);
        stopping.forEach(function (stopped) {
          var kept = defended(parts, stopped[0]);
          tally(chances, sum(kept) ? sum(kept.map(blow.crosses)) : "miss", first[1] * second[1] * stopped[1]);
        });
      });
    });
    return chances;
  }

  return {
    rolls: (twoRolls ? ["attack", "second", "defence"] : ["attack", "defence"])
      .map(function (id) { return { id: id, count: pools[id].count, sides: pools[id].sides }; })
      .filter(function (roll) { return roll.count; }),
    simultaneous: false,
    division: function (faces) {
      var successes = api.total(attack, faces.attack || []);
      return mayDivide && successes > 1 ? { successes: successes, best: best(successes), most: entry.divided ? successes : 2 } : null;
    },
    resolve: resolve,
    odds: odds
  };
}
