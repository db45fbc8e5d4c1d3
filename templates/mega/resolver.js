// MEGA IV: ratio, margin, protection, wound.

var CLASSES = ["blunt", "piercing", "energy"];

function parseDice(text) {
  var parts = /^\s*(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*(\d+))?\s*$/i.exec(text || "");
  return parts && { count: Number(parts[1] || 1), sides: Number(parts[2]), plus: parts[3] ? Number(parts[3] + parts[4]) : 0 };
}

function totals(dice) {
  var die = range(1, dice.sides).map(function (face) { return [face, 1 / dice.sides]; });
  return range(1, dice.count).reduce(function (soFar) {
    return combined(soFar, die, function (a, b) { return a + b; });
  }, [[dice.plus, 1]]);
}

function subtracted(first, second) {
  return combined(first, second, function (a, b) { return a - b; });
}

function picked(span, choice) {
  return typeof choice === "number" ? Math.min(span.max, Math.max(span.min, choice)) : span.min;
}

function actionScores(rules, character, action) {
  var pair = rules.constants.action_types[action];
  return (rules.rulings.characteristic === "best" ? [pair.physical, pair.mental] : [pair.physical]).map(function (id) {
    return character.characteristics[id];
  });
}

function actionScore(rules, character, action) {
  return highest(actionScores(rules, character, action).map(function (score) { return score || 0; }));
}

// A wound that the rules in force do not have counts for nothing.
function woundsOf(rules, character) {
  return character.wounds.map(function (id) { return byId(rules.wounds, id); }).filter(Boolean);
}

function woundPenalty(rules, character) {
  return (rules.rulings.wound_penalties === "sum" ? sum : highest)(pluck(woundsOf(rules, character), "penalty"));
}

function attackScore(rules, character, weapon) {
  var action = weapon.entry.heavy ? rules.constants.heavy_attack : rules.constants.attack;
  var trained = (character.skills[weapon.entry.skill] || 0) + (weapon.specialisation || 0);
  return actionScore(rules, character, action) + trained - woundPenalty(rules, character);
}

function defenceScore(rules, character, rule, action) {
  var score = actionScore(rules, character, action || rule.action) + Math.floor((character.skills[rule.skill] || 0) / rule.divisor);
  if (rule.specialised) {
    score += highest(character.weapons.map(function (held) { return held.entry.skill === rule.skill ? held.specialisation || 0 : 0; }));
  }
  score -= woundPenalty(rules, character);
  return api.condition(rules, character) === "able" ? score : Math.min(0, score);
}

function protection(rules, character, damageClass) {
  return (rules.rulings.protections === "sum" ? sum : highest)(character.armour.map(function (worn) {
    return picked(worn.entry[damageClass], worn.bonus);
  }));
}

function paralysisRelief(rules, character) {
  function mean(dice) { return dice.count * (dice.sides + 1) / 2 + dice.plus; }
  var all = character.armour.map(function (worn) { return parseDice(worn.entry.paralysis); }).filter(Boolean);
  if (rules.rulings.protections === "sum" || !all.length) return all;
  return [all.reduce(function (best, dice) { return mean(dice) > mean(best) ? dice : best; })];
}

function bands(rules) {
  function start(wound) { return wound.min === null ? -MAX_SCORE - 1 : wound.min; }
  return rules.wounds.slice().sort(function (a, b) { return start(a) - start(b); });
}

function woundFor(rules, total) {
  return bands(rules).filter(function (wound) { return wound.max === null || total <= wound.max; })[0];
}

api.health = function (rules, character) {
  var most = character.characteristics[rules.constants.hit_points] || 0;
  return { value: most - sum(pluck(woundsOf(rules, character), "constitution")), max: most };
};

api.condition = function (rules, character) {
  var health = api.health(rules, character);
  if (health.value <= -health.max) return "dead";
  return health.value <= 0 || pluck(woundsOf(rules, character), "incapacitates").some(Boolean) ? "out" : "able";
};

api.reach = function (rules, weapon) {
  return rules.constants.ranged_skills.indexOf(weapon.entry.skill) < 0 ? "melee" : "ranged";
};

api.scores = function (rules, character) {
  var defence = {}, against = {};
  Object.keys(rules.constants.defences).forEach(function (id) {
    defence[id] = defenceScore(rules, character, rules.constants.defences[id]);
  });
  CLASSES.forEach(function (name) { against[name] = protection(rules, character, name); });
  return {
    initiative: api.initiative(rules, character).plus,
    hit_points: api.health(rules, character).value,
    wound_penalty: woundPenalty(rules, character),
    defence: defence,
    protection: against,
    weapons: character.weapons.map(function (weapon) {
      return { id: weapon.entry.id, attack: attackScore(rules, character, weapon), bonus: picked(weapon.entry.bonus, weapon.bonus) };
    })
  };
};

api.strip = function (rules, character, weapon) {
  var score = attackScore(rules, character, weapon) - rules.constants.target, bonus = picked(weapon.entry.bonus, weapon.bonus);
  var reach = totals(rules.constants.dice).map(function (roll) { return roll[0] + score; });
  return weapon.entry.paralysis ? [reach] : [reach, reach.map(function (value) { return value + bonus; })];
};

function countOf(character, id) {
  return character.wounds.filter(function (wound) { return wound === id; }).length;
}

api.track = function (rules, character) {
  return bands(rules).filter(function (wound) { return wound.id !== rules.constants.no_wound; }).map(function (wound) {
    var count = countOf(character, wound.id);
    var marks = range(1, Math.max(3, count + 1)).map(function (box) { return box <= count ? "\u00d7" : ""; });
    return { id: wound.id, names: wound.names, penalty: wound.penalty, incapacitates: wound.incapacitates, marks: marks };
  });
};

api.toggled = function (rules, character, id, box) {
  return (box < countOf(character, id) ? api.healed : api.harmed)(rules, character, { wound: id });
};

api.harmed = function (rules, character, harm) {
  return harm.wound ? { wounds: character.wounds.concat([harm.wound]) } : {};
};

api.healed = function (rules, character, harm) {
  var last = character.wounds.lastIndexOf(harm.wound);
  return last < 0 ? {} : { wounds: character.wounds.filter(function (wound, position) { return position !== last; }) };
};

function summedThrow(rules, plus) {
  return { count: rules.constants.dice.count, sides: rules.constants.dice.sides, plus: plus, difficulty: null, onesCancel: false };
}

api.initiative = function (rules, character) {
  return summedThrow(rules, actionScore(rules, character, rules.constants.initiative) - woundPenalty(rules, character));
};

api.checkOptions = function () {
  return [option("opposition", -MAX_SCORE, MAX_SCORE, 0), option("bonus", -MAX_SCORE, MAX_SCORE, 0)];
};

// Any other action is rolled as an attack is, against an opposing score.
api.check = function (rules, character, scores, given) {
  var options = withDefaults(api.checkOptions(), given);
  return summedThrow(rules, sum(pluck(scores, "value")) - woundPenalty(rules, character) + options.bonus - options.opposition);
};

api.checked = function (rules, thrown, faces) {
  var roll = sum(faces), target = rules.constants.target;
  return [
    step("roll", { faces: faces, total: roll }),
    step("margin", { roll: roll, modifier: thrown.plus, target: target, margin: roll + thrown.plus - target })
  ];
};

// The margin and the wound total give the ratio away too.
api.isSecret = function (line) {
  return ["ratio", "margin", "total"].indexOf(line.id) >= 0;
};

function checkedModifiers(rules, situation) {
  var request = situation.request, name = situation.attacker.name, ids = request.modifiers.slice();
  if (api.condition(rules, situation.attacker) !== "able") refuse("cannot-act", { name: name });
  var declared = rules.constants.declarations[request.defender_declares];
  if (declared && (request.declares === "attack" || request.declares === null)) ids.push(declared);
  var modifiers = allowedModifiers(rules, request, ids, situation.weapon);
  if (request.declares === "defend" || (request.declares === "wait" && request.defender_declares !== "attack")) {
    refuse("no-attack-declared", { name: name });
  }
  modifiers.forEach(function (modifier) {
    if (modifier.forbids) refuse("forbidden", { modifier: modifier.names });
  });
  if (request.unopposed && (request.thrill || request.defend_with)) refuse("no-defender");
  if (situation.bystanders.length && !situation.weapon.entry.area) refuse("no-area", { weapon: namesOf(situation.weapon.entry) });
  return modifiers;
}

function isSimultaneous(rules, modifiers) {
  return pluck(modifiers, "id").indexOf(rules.constants.declarations.attack) >= 0;
}

function ratio(rules, situation, modifiers, steps) {
  var request = situation.request, attacker = situation.attacker, defender = situation.defender, defences = rules.constants.defences;
  if (request.unopposed) {
    steps.push(step("unopposed", { penalty: 0 - woundPenalty(rules, attacker) }));
    return 0 - woundPenalty(rules, attacker);
  }
  if (request.declares === "wait") steps.push(step("answer", { attacker: attacker.name, defender: defender.name }));
  if (isSimultaneous(rules, modifiers)) steps.push(step("simultaneous", { name: defender.name }));
  var rule = Object.keys(defences).map(function (id) { return defences[id]; }).filter(function (known) {
    return known.against.indexOf(situation.weapon.entry.skill) >= 0;
  })[0];
  if (request.defend_with && actionScores(rules, defender, request.defend_with).some(function (score) { return typeof score !== "number"; })) {
    refuse("no-characteristic", { name: defender.name });
  }
  var offence = attackScore(rules, attacker, situation.weapon), defence = defenceScore(rules, defender, rule, request.defend_with);
  modifiers.forEach(function (modifier) {
    if (modifier.affects !== "defence") return;
    defence += modifier.value;
    steps.push(step("defence-modifier", { modifier: modifier.names, value: modifier.value }));
  });
  steps.push(step("ratio", { attack: offence, defence: defence, ratio: offence - defence }));
  return offence - defence;
}

function rollModifiers(rules, request, modifiers, steps) {
  var onRoll = modifiers.filter(function (modifier) { return modifier.affects === "roll"; });
  var hurry = rules.constants.action_penalty * (1 - request.actions);
  onRoll.forEach(function (modifier) { steps.push(step("modifier", { modifier: modifier.names, value: modifier.value })); });
  if (request.actions > 1) steps.push(step("actions", { actions: request.actions, value: hurry }));
  if (request.bonus) steps.push(step("bonus", { value: request.bonus }));
  return sum(pluck(onRoll, "value")) + hurry + request.bonus;
}

function prepareAttack(rules, situation) {
  var request = situation.request, weapon = situation.weapon, constants = rules.constants, opening = [];
  var modifiers = checkedModifiers(rules, situation);
  var modifier = ratio(rules, situation, modifiers, opening) + rollModifiers(rules, request, modifiers, opening);
  var targets = [situation.defender].concat(situation.bystanders);
  var paralysis = parseDice(weapon.entry.paralysis), bonus = picked(weapon.entry.bonus, weapon.bonus);
  var rolls = [];

  function needs(id, dice) { rolls.push({ id: id, count: dice.count, sides: dice.sides }); }
  needs("attack", constants.dice);
  if (request.thrill) needs("defence", constants.dice);
  if (paralysis) {
    needs("paralysis", paralysis);
    targets.forEach(function (target, position) {
      paralysisRelief(rules, target).forEach(function (dice, index) { needs("relief-" + position + "-" + index, dice); });
    });
  }

  function isGraze(margin) { return margin === 0 && rules.rulings.tie === "graze"; }

  function unhurt(victim, steps) {
    steps.push(step("unhurt", { name: victim.name }));
    return [constants.no_wound, {}];
  }

  function wound(victim, margin, steps) {
    var stopped = protection(rules, victim, weapon.entry["class"]), total = margin + bonus - stopped, taken = woundFor(rules, total);
    steps.push(step("total", { margin: margin, bonus: bonus, protection: stopped, total: total }));
    if (taken.id === constants.no_wound) return unhurt(victim, steps);
    steps.push(step("wound", { name: victim.name, wound: taken.names, loss: 0 - taken.constitution, penalty: 0 - taken.penalty }));
    sayIfDown(rules, victim, { wound: taken.id }, steps);
    return [taken.id, { wound: taken.id }];
  }

  function paralyse(victim, position, faces, steps) {
    var rolled = sum(faces.paralysis) + paralysis.plus;
    var relief = sum(paralysisRelief(rules, victim).map(function (dice, index) {
      return sum(faces["relief-" + position + "-" + index]) + dice.plus;
    }));
    steps.push(step("paralysis", { rolled: rolled, relief: relief, minutes: rolled - relief }));
    if (rolled <= relief) return unhurt(victim, steps);
    steps.push(step("paralysed", { name: victim.name, minutes: rolled - relief }));
    return ["paralysed", { paralysis: rolled - relief }];
  }

  function resolve(faces) {
    var steps = opening.slice(), roll = sum(faces.attack), target = request.thrill ? sum(faces.defence) : constants.target;
    var margin = roll + modifier - target;
    steps.push(step("roll", { faces: faces.attack, total: roll }));
    if (request.thrill) steps.push(step("thrill", { faces: faces.defence, total: target }));
    steps.push(step("margin", { roll: roll, modifier: modifier, target: target, margin: margin }));
    if (margin < 0 || isGraze(margin)) {
      steps.push(step(margin < 0 ? "miss" : "graze"));
      return { outcome: margin < 0 ? "miss" : constants.no_wound, steps: steps, harms: targets.map(function () { return {}; }) };
    }
    if (weapon.entry.area) steps.push(step("area", { radius: weapon.entry.area }));
    var blows = targets.map(function (victim, position) {
      return paralysis ? paralyse(victim, position, faces, steps) : wound(victim, margin, steps);
    });
    return { outcome: blows[0][0], steps: steps, harms: pluck(blows, 1) };
  }

  function odds() {
    var chances = {}, roll = totals(constants.dice), net = bonus - protection(rules, situation.defender, weapon.entry["class"]);
    var minutes = paralysis ? paralysisRelief(rules, situation.defender).map(totals).reduce(subtracted, totals(paralysis)) : [[0, 1]];
    subtracted(roll, request.thrill ? roll : [[constants.target, 1]]).forEach(function (beaten) {
      var margin = beaten[0] + modifier;
      minutes.forEach(function (duration) {
        var outcome = paralysis ? (duration[0] > 0 ? "paralysed" : constants.no_wound) : woundFor(rules, margin + net).id;
        tally(chances, margin < 0 ? "miss" : isGraze(margin) ? constants.no_wound : outcome, beaten[1] * duration[1]);
      });
    });
    return chances;
  }

  return {
    rolls: rolls,
    simultaneous: isSimultaneous(rules, modifiers),
    division: function () { return null; },
    resolve: resolve,
    odds: odds
  };
}

// The harm that an outcome of `odds` stands for.
api.harmOf = function (rules, outcome) {
  if (outcome === "paralysed") return { paralysis: 1 };
  return outcome === "miss" || outcome === rules.constants.no_wound ? {} : { wound: outcome };
};
