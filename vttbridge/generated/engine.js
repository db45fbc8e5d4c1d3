// Generated from web/engine by scripts/generate.
var VttResolver;
(function () {
"use strict";

// errors.js
function rulesError(id, values, at) {
  if (values === void 0) {
    values = {};
  }
  if (at === void 0) {
    at = "";
  }
  var error = new Error(at ? "".concat(at, ": ").concat(id) : id);
  error.name = "RulesError";
  error.id = id;
  error.at = at;
  error.values = values;
  return error;
}
function isRulesError(thrown) {
  return thrown instanceof Error && thrown.name === "RulesError";
}
function placed(thrown, at) {
  return isRulesError(thrown) && !thrown.at ? rulesError(thrown.id, thrown.values, at) : thrown;
}
function refusal(line) {
  var error = new Error(line.id);
  error.name = "Refusal";
  error.refusal = line;
  return error;
}
function isRefusal(thrown) {
  return thrown instanceof Error && thrown.name === "Refusal";
}

// limits.js
var LARGEST_NUMBER = 1e9;
var LONGEST_RANGE = 1e3;
var MOST_DICE = 200;
var MOST_SIDES = 1e3;
var MOST_TERMS_OF_DICE = 6;
var SPARE_EXPLOSIONS = 20;
var FEWEST_EXPLODING_SIDES = 4;
var MOST_WORK = 2e7;
var RESULT_WORK = 30;
var OBJECT_WORK = 10;
var ITEM_WORK = 3;
var SHOWN_WORK = 20;
var DEEPEST_FORMULA = 100;
var MOST_THROWS = 5e4;
var FEWEST_SAMPLES = 1e3;

// values.js
var hasOwn = Object.prototype.hasOwnProperty;
function dictionary() {
  return /* @__PURE__ */ Object.create(null);
}
function present(value) {
  if (value === null || value === void 0)
    throw rulesError("nothing");
  return value;
}
function asNumber(value) {
  if (typeof value !== "number")
    throw rulesError("nothing");
  return value;
}
function asList(value) {
  if (!Array.isArray(value))
    throw rulesError("nothing");
  return value;
}
function field(owner, key) {
  var _a;
  if (owner === null || owner === void 0 || typeof key !== "string" || !hasOwn.call(owner, key))
    return null;
  return (_a = owner[key]) !== null && _a !== void 0 ? _a : null;
}
function copied(original, changes2, into) {
  if (into === void 0) {
    into = {};
  }
  for (var _i = 0, _a = [original, changes2]; _i < _a.length; _i++) {
    var source = _a[_i];
    for (var _b = 0, _c = Object.keys(source); _b < _c.length; _b++) {
      var key = _c[_b];
      into[key] = source[key];
    }
  }
  return into;
}
function valuesOf(record2) {
  return Object.keys(record2).map(function(key) {
    return record2[key];
  });
}
function isEmpty(record2) {
  return Object.keys(record2).length === 0;
}
function isTrue(value) {
  if (Array.isArray(value))
    return value.length > 0;
  return typeof value === "object" && value !== null ? !isEmpty(value) : Boolean(value);
}
function isSame(one, other) {
  if (one === other)
    return true;
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null)
    return false;
  var keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every(function(key) {
    return isSame(field(one, key), field(other, key));
  });
}
function keyOf(value, seen) {
  if (typeof value === "string")
    return JSON.stringify(value);
  if (typeof value !== "object" || value === null)
    return String(value);
  if (Array.isArray(value))
    return "[".concat(value.map(function(item2) {
      return keyOf(item2, seen);
    }), "]");
  if (Object.getPrototypeOf(value) === null) {
    return "{".concat(Object.keys(value).map(function(key) {
      return "".concat(key, ":").concat(keyOf(field(value, key), seen));
    }), "}");
  }
  var place2 = seen.indexOf(value);
  return "#".concat(place2 < 0 ? seen.push(value) - 1 : place2);
}
function namesOf(entry) {
  return entry.names || { en: entry.name, fr: entry.name };
}
function sum(numbers) {
  return numbers.reduce(function(total2, number) {
    return total2 + number;
  }, 0);
}
function range(first, last) {
  var numbers = [];
  for (var number = first; number <= last; number++)
    numbers.push(number);
  return numbers;
}
function sortedBy(items, ranksOf) {
  var ranked = items.map(function(item2, place2) {
    return { item: item2, ranks: ranksOf(item2).concat(place2) };
  });
  ranked.sort(function(one, other) {
    return one.ranks.reduce(function(order, rank, index) {
      return order || rank - other.ranks[index];
    }, 0);
  });
  return ranked.map(function(_a) {
    var item2 = _a.item;
    return item2;
  });
}

// changes.js
function gathered(parties, steps) {
  var changes2 = dictionary();
  var statuses = [];
  for (var _i = 0, steps_1 = steps; _i < steps_1.length; _i++) {
    var step = steps_1[_i];
    var verb = step[0], id = step[1], place2 = step[2], kind = step[3], low = step[5], high = step[6];
    if (!place2)
      continue;
    var who = place2[0], position2 = place2[1];
    if (verb === "give" || verb === "end") {
      statuses.push({ who: who, id: id, isGiven: verb === "give", rounds: low, minutes: high });
      continue;
    }
    var before = field(kind ? asList(parties[who][kind])[position2] : parties[who], id);
    var key = [who, kind, position2, id].join("/");
    var after = valueAfter(step, before, changes2[key] ? changes2[key].change.after : before);
    changes2[key] = { change: { who: who, kind: kind, position: position2, field: id, before: before, after: after }, low: low, high: high };
  }
  var bounded2 = valuesOf(changes2).map(function(_a) {
    var change = _a.change, low2 = _a.low, high2 = _a.high;
    if (low2 !== null && high2 !== null)
      change.after = Math.min(high2, Math.max(low2, Number(change.after)));
    return change;
  });
  return { changes: bounded2.filter(function(_a) {
    var before2 = _a.before, after2 = _a.after;
    return !isSame(before2, after2);
  }), statuses: statuses };
}
function valueAfter(_a, before, now) {
  var verb = _a[0], id = _a[1], value = _a[4], low = _a[5];
  if (verb === "set")
    return low === null ? value : Number(now) + Number(value) - Number(before);
  if (verb === "remove")
    return withoutLast(asList(now), value);
  if (asList(now).length >= LONGEST_RANGE)
    throw rulesError("too-many-held", { name: id });
  return asList(now).concat([value]);
}
function withoutLast(held, value) {
  var last = held.lastIndexOf(value);
  return held.filter(function(_, index) {
    return index !== last;
  });
}
function applied(party, who, _a) {
  var _b;
  var changes2 = _a.changes, statuses = _a.statuses;
  var withValue = function(owner, key2, value) {
    var copy = copied(owner, {});
    copy[key2] = value;
    return copy;
  };
  var now = party;
  var _loop_1 = function(kind2, position3, key2, after2) {
    var items = kind2 ? asList(now[kind2]) : [];
    var changed = items.map(function(item2, index) {
      return index === position3 ? withValue(item2, key2, after2) : item2;
    });
    now = kind2 ? withValue(now, kind2, changed) : withValue(now, key2, after2);
  };
  for (var _i = 0, _c = changes2.filter(function(one) {
    return one.who === who;
  }); _i < _c.length; _i++) {
    var _d = _c[_i], kind = _d.kind, position2 = _d.position, key = _d.field, after = _d.after;
    _loop_1(kind, position2, key, after);
  }
  for (var _e = 0, _f = statuses.filter(function(one) {
    return one.who === who;
  }); _e < _f.length; _e++) {
    var _g = _f[_e], id = _g.id, isGiven = _g.isGiven;
    now = withValue(now, "status", withValue((_b = now.status) !== null && _b !== void 0 ? _b : {}, id, isGiven));
  }
  return now;
}
function shifted(now, before, after, bounds) {
  var _a, _b;
  if (isSame(now, before))
    return after;
  if (typeof after === "number") {
    var value = Number(now) + after - Number(before);
    return Math.min((_a = bounds === null || bounds === void 0 ? void 0 : bounds.high) !== null && _a !== void 0 ? _a : Infinity, Math.max((_b = bounds === null || bounds === void 0 ? void 0 : bounds.low) !== null && _b !== void 0 ? _b : Math.min(0, after), value));
  }
  if (!Array.isArray(after))
    return after;
  var without = function(items, taken) {
    return asList(taken).reduce(withoutLast, asList(items));
  };
  return without(now, without(before, after)).concat(without(after, before));
}

// dice.js
var TERM = /^([+-]?)(?:(\d{0,3})d(\d{1,4}|f)(?:k([hl])(\d{0,3}))?(!?)|(\d{1,9}))(?=[+-]|$)/;
function diceWith(parts, changes2) {
  var _a, _b;
  if (changes2 === void 0) {
    changes2 = {};
  }
  var part = function(key) {
    var _a2;
    return (_a2 = changes2[key]) !== null && _a2 !== void 0 ? _a2 : field(parts, key);
  };
  var usual = {
    count: Math.max(0, asNumber(part("count"))),
    sides: asNumber(part("sides")),
    plus: (_a = part("plus")) !== null && _a !== void 0 ? _a : 0,
    difficulty: part("difficulty"),
    onesCancel: Boolean(part("onesCancel")),
    top: (_b = part("top")) !== null && _b !== void 0 ? _b : "plain"
  };
  var dice = copied(usual, {}, dictionary());
  if (part("keep"))
    dice.keep = asNumber(part("keep"));
  if (part("form"))
    dice.form = part("form");
  if (isTrue(part("more")))
    dice.more = asList(part("more")).map(function(term) {
      return diceWith(term);
    });
  var fewestSides = dice.top === "explode" ? FEWEST_EXPLODING_SIDES : 2;
  var isOdd = (dice.keep || dice.form === "digits" || dice.form === "card") && (dice.top !== "plain" || dice.difficulty !== null) || dice.form === "digits" && dice.count !== 2;
  if (isOdd || dice.count > MOST_DICE || dice.sides < fewestSides || dice.sides > MOST_SIDES) {
    throw rulesError("dice", { dice: diceText(dice) });
  }
  return dice;
}
function storedDice(stored) {
  if (typeof stored !== "string")
    return stored === null ? null : diceWith(stored);
  var rest = stored.toLowerCase().replace(/\s/g, "");
  var dice = diceWith({ count: 0, sides: 2 });
  if (!rest)
    return null;
  while (rest) {
    var match = TERM.exec(rest);
    if (!match || match[1] === "-" && !match[7])
      throw rulesError("dice", { dice: stored });
    dice = match[7] ? diceWith(dice, { plus: dice.plus + Number(match[1] + match[7]) }) : summed(dice, termIn(match));
    rest = rest.slice(match[0].length);
  }
  return dice;
}
function termIn(_a) {
  var count = _a[2], sides = _a[3], end = _a[4], kept2 = _a[5], isOpen = _a[6];
  if (sides === "66" && !(count || end || isOpen))
    return diceWith({ count: 2, sides: 6, form: "digits" });
  return diceWith({
    count: Number(count || 1),
    sides: sides === "f" ? 3 : Number(sides),
    top: isOpen ? "explode" : "plain",
    keep: end ? Number(kept2 || 1) * (end === "h" ? 1 : -1) : 0,
    form: sides === "f" ? "fudge" : isOpen ? "open" : ""
  });
}
function termsOf(dice) {
  return dice.more ? [diceWith(dice, { more: [] })].concat(dice.more) : [dice];
}
function isPlain(_a) {
  var keep = _a.keep, more = _a.more, form = _a.form;
  return !keep && !more && (!form || form === "card");
}
function summed(first, second) {
  var _a;
  var thrown = termsOf(first).concat(termsOf(second));
  var terms = thrown.filter(function(_a2) {
    var count = _a2.count;
    return count;
  }).map(function(term) {
    return diceWith(term, { plus: 0 });
  });
  if (terms.length > MOST_TERMS_OF_DICE || first.difficulty !== null || second.difficulty !== null) {
    throw rulesError("dice", { dice: "".concat(diceText(first), "+").concat(diceText(second)) });
  }
  return diceWith((_a = terms[0]) !== null && _a !== void 0 ? _a : first, { plus: first.plus + second.plus, more: terms.slice(1) });
}
function repeated(dice, times2) {
  var factor = Math.max(0, times2);
  var terms = termsOf(dice).map(function(one) {
    var _a;
    return diceWith(one, { count: one.count * factor, keep: ((_a = one.keep) !== null && _a !== void 0 ? _a : 0) * factor });
  });
  return diceWith(terms[0], { more: factor ? terms.slice(1) : [] });
}
function facesOf(_a) {
  var sides = _a.sides, form = _a.form;
  return form === "fudge" ? [-1, 0, 1] : range(1, sides);
}
function diceList(value) {
  var several = asList(value);
  if (several.length > MOST_DICE)
    throw rulesError("dice", { dice: "".concat(several.length, "d\u2026") });
  return several.map(present);
}
function isDice(value) {
  return typeof field(value, "onesCancel") === "boolean";
}
function diceText(_a) {
  var count = _a.count, sides = _a.sides, plus = _a.plus, difficulty = _a.difficulty, _b = _a.keep, keep = _b === void 0 ? 0 : _b, form = _a.form, _c = _a.more, more = _c === void 0 ? [] : _c;
  if (!count && difficulty === null)
    return String(plus);
  var own = form === "digits" ? "d66" : "".concat(count, "d").concat(form === "fudge" ? "F" : sides);
  var ending = (keep ? "k".concat(keep > 0 ? "h" : "l").concat(Math.abs(keep)) : "") + (form === "open" ? "!" : "");
  return "".concat([own + ending].concat(more.map(diceText)).join("+")).concat(plus > 0 ? "+" : "").concat(plus || "");
}
function mostDice(dice) {
  return dice.top === "explode" && dice.count ? 2 * dice.count + SPARE_EXPLOSIONS : dice.count;
}
function missing(dice, faces) {
  var added2 = dice.top === "explode" ? faces.filter(function(face) {
    return face === dice.sides;
  }).length : 0;
  return Math.max(0, Math.min(dice.count + added2, mostDice(dice)) - faces.length);
}
function hitsOf(dice, face) {
  if (dice.difficulty === null || face < dice.difficulty)
    return 0;
  return dice.top === "double" && face === dice.sides ? 2 : 1;
}
function onesOf(dice, face) {
  return face === 1 && !hitsOf(dice, face) ? 1 : 0;
}
function worthOf(dice, face) {
  if (dice.difficulty === null)
    return face;
  return hitsOf(dice, face) - (dice.onesCancel ? onesOf(dice, face) : 0);
}
function totalOf(dice, worth) {
  return dice.difficulty === null ? worth + dice.plus : Math.max(0, worth + dice.plus);
}
function bareResult(total2) {
  return { total: total2, faces: [], hits: 0, ones: 0 };
}
function resultOf(dice, faces) {
  var over = function(measure, some) {
    if (some === void 0) {
      some = faces;
    }
    return sum(some.map(function(face) {
      return measure(dice, face);
    }));
  };
  var keep = dice.keep;
  var kept2 = keep ? sortedBy(faces, function(face) {
    return [keep > 0 ? -face : face];
  }).slice(0, Math.abs(keep)) : faces;
  var tens = dice.form === "digits" && faces.length ? 9 * faces[0] : 0;
  var total2 = totalOf(dice, over(worthOf, kept2) + tens);
  return { total: total2, faces: faces.slice(), hits: over(hitsOf), ones: over(onesOf) };
}
function together(results) {
  return results.reduce(function(one, other) {
    return {
      total: one.total + other.total,
      faces: one.faces.concat(other.faces),
      hits: 0,
      ones: one.ones + other.ones
    };
  });
}
function facesByTerm(dice, faces) {
  var left = faces.slice();
  return termsOf(dice).map(function(term, index, all) {
    var own = [];
    while (left.length && (missing(term, own) || index === all.length - 1))
      own.push(left.shift());
    return own;
  });
}
function wantedOf(id, dice, faces, isDefenders) {
  var roll = { id: id, count: missing(dice, faces), sides: dice.sides, isDefenders: isDefenders };
  if (dice.form)
    roll.form = dice.form;
  return roll.count ? [roll] : [];
}

// division.js
var TOLERANCE = 1e-9;
function bestDivision(total2, mostParts, worth) {
  if (total2 > MOST_DICE)
    throw rulesError("too-much-work");
  var worths = dictionary();
  var known = dictionary();
  function worthOf2(before, size) {
    var _a;
    var key = "".concat(before, " ").concat(size);
    (_a = worths[key]) !== null && _a !== void 0 ? _a : worths[key] = worth(before, size);
    return worths[key];
  }
  function best(before, largest, partsLeft) {
    var rest = total2 - before;
    if (rest <= 0)
      return { value: 0, parts: [] };
    var key = "".concat(before, " ").concat(largest, " ").concat(partsLeft);
    if (known[key])
      return known[key];
    var found = { value: -Infinity, parts: [] };
    for (var size = Math.min(largest, rest); size >= Math.ceil(rest / partsLeft); size--) {
      var after = best(before + size, Math.min(size, rest - size), Math.min(partsLeft - 1, rest - size));
      var value = after.value + worthOf2(before, size);
      if (value > found.value + TOLERANCE)
        found = { value: value, parts: [size].concat(after.parts) };
    }
    known[key] = found;
    return found;
  }
  return best(0, total2, Math.max(1, Math.min(mostParts, total2))).parts;
}

// throws.js
var __spreadArray = function(to, from, pack) {
  if (pack || arguments.length === 2) for (var i = 0, l = from.length, ar; i < l; i++) {
    if (ar || !(i in from)) {
      if (!ar) ar = Array.prototype.slice.call(from, 0, i);
      ar[i] = from[i];
    }
  }
  return to.concat(ar || Array.prototype.slice.call(from));
};
var LARGEST_EXACT = Math.pow(2, 53);
var HIT = 1e3;
var MOST_KEPT = 1e3;
var MOST_KEPT_WORK = 3e5;
var kept = dictionary();
var keptCount = 0;
function needsFaces(dice, detail) {
  return detail === "faces" || detail === "counts" && dice.difficulty === null;
}
function workOf(dice, detail) {
  var terms = termsOf(dice);
  if (needsFaces(dice, detail)) {
    var throws = terms.reduce(function(product, term) {
      return product * Math.pow(term.sides, mostDice(term));
    }, 1);
    if (throws > MOST_THROWS)
      throw rulesError("too-many-states");
    return throws * (MOST_WORK / MOST_THROWS / 2);
  }
  var most = function(measure) {
    return Math.max.apply(Math, __spreadArray([1], terms.map(measure), false));
  };
  var _a = [sum(terms.map(function(term) {
    return term.count;
  })), most(function(term) {
    return term.sides;
  })], count = _a[0], sides = _a[1];
  var pairs = dice.difficulty === null ? sides * sides : 10 * (detail === "counts" ? count : 1);
  var work = count * count * pairs * most(function(_a2) {
    var _b = _a2.keep, keep = _b === void 0 ? 0 : _b;
    return Math.abs(keep);
  }) + sides * RESULT_WORK;
  if (work > MOST_WORK)
    throw rulesError("too-many-states");
  return work;
}
function throwsOf(dice, detail) {
  if (detail === void 0) {
    detail = "total";
  }
  var found = function() {
    return needsFaces(dice, detail) ? everyThrow(dice) : mergedThrows(dice, detail);
  };
  if (workOf(dice, detail) > MOST_KEPT_WORK)
    return found();
  var key = detail + keyOf(dice, []);
  if (!kept[key]) {
    if (++keptCount > MOST_KEPT) {
      kept = dictionary();
      keptCount = 1;
    }
    kept[key] = found();
  }
  return kept[key];
}
function summedThrows(several) {
  var chances = { 0: 1 };
  for (var _i = 0, several_1 = several; _i < several_1.length; _i++) {
    var _a = several_1[_i], results = _a.results, whole = _a.whole;
    var own = {};
    for (var _b = 0, results_1 = results; _b < results_1.length; _b++) {
      var _c = results_1[_b], result = _c.result, weight = _c.weight;
      own[result.total] = weight / whole;
    }
    chances = added(chances, own);
  }
  return { results: listed(chances, bareResult), whole: 1 };
}
function crossed(firsts, seconds) {
  var found = [];
  for (var _i = 0, firsts_1 = firsts; _i < firsts_1.length; _i++) {
    var first = firsts_1[_i];
    for (var _a = 0, seconds_1 = seconds; _a < seconds_1.length; _a++) {
      var second = seconds_1[_a];
      found.push(first.concat([second]));
    }
  }
  return found;
}
function everyThrow(dice) {
  var each2 = termsOf(dice).map(function(term) {
    return range(1, term.count).reduce(function(throws2) {
      return crossed(throws2, facesOf(term));
    }, [[]]).map(function(faces) {
      return resultOf(term, faces);
    });
  });
  var throws = each2.reduce(crossed, [[]]);
  return { results: throws.map(function(parts) {
    return { result: together(parts), weight: 1 };
  }), whole: throws.length };
}
function mergedThrows(dice, detail) {
  if (dice.more)
    return summedThrows(termsOf(dice).map(function(term) {
      return mergedThrows(term, "total");
    }));
  if (dice.form === "digits") {
    var _a = everyThrow(dice), results = _a.results, whole_1 = _a.whole;
    return { results: results.map(function(_a2) {
      var result = _a2.result, weight = _a2.weight;
      return { result: bareResult(result.total), weight: weight };
    }), whole: whole_1 };
  }
  var ways = range(1, mostDice(dice)).reduce(function(product) {
    return product * dice.sides;
  }, 1);
  var _b = ways <= LARGEST_EXACT ? [1, ways] : [1 / dice.sides, 1], faceWeight = _b[0], whole = _b[1];
  var faces = facesOf(dice);
  if (detail === "counts") {
    var worths_1 = faces.map(function(face) {
      return hitsOf(dice, face) * HIT + onesOf(dice, face);
    });
    return { results: listed(sums(dice, worths_1, faceWeight), function(both) {
      return countedResult(dice, both);
    }), whole: whole };
  }
  var worths = faces.map(function(face) {
    return worthOf(dice, face);
  });
  var totals = {};
  each(sums(dice, worths, faceWeight), function(worth, weight) {
    return add(totals, totalOf(dice, worth), weight);
  });
  return { results: listed(totals, bareResult), whole: whole };
}
function countedResult(dice, both) {
  var _a = [Math.floor(both / HIT), both % HIT], hits = _a[0], ones = _a[1];
  return { total: totalOf(dice, hits - (dice.onesCancel ? ones : 0)), faces: [], hits: hits, ones: ones };
}
function sums(dice, worths, faceWeight) {
  var count = dice.count, sides = dice.sides;
  if (dice.keep)
    return keptSums(count, Math.abs(dice.keep), dice.keep > 0 ? worths.reverse() : worths, faceWeight);
  var most = mostDice(dice);
  var die = tally(worths, faceWeight);
  if (most === count)
    return powers(die, count)[count];
  var settledSums = powers(tally(worths.slice(0, -1), faceWeight), count);
  var found = {};
  var end = function(settled2, tops2, orders) {
    var unthrown = Math.pow(sides * faceWeight, most - settled2 - tops2);
    var factor = orders * Math.pow(faceWeight, tops2) * unthrown;
    each(settledSums[settled2], function(worth, weight) {
      return add(found, worth + tops2 * worths[sides - 1], weight * factor);
    });
  };
  for (var _i = 0, _a = range(0, most - count); _i < _a.length; _i++) {
    var tops = _a[_i];
    end(count, tops, combinations(count + tops - 1, tops));
  }
  for (var _b = 0, _c = range(0, count - 1); _b < _c.length; _b++) {
    var settled = _c[_b];
    end(settled, most - settled, combinations(most, settled));
  }
  return found;
}
function keptSums(count, keep, worths, faceWeight) {
  var byDice = range(0, count).map(function(used) {
    return used ? {} : { 0: 1 };
  });
  var _loop_1 = function(worth2) {
    var after = byDice.map(function() {
      return {};
    });
    byDice.forEach(function(totals, used) {
      var _loop_2 = function(showing2) {
        var more = worth2 * Math.max(0, Math.min(showing2, keep - used));
        var factor = combinations(count - used, showing2) * Math.pow(faceWeight, showing2);
        each(totals, function(total2, weight) {
          return add(after[used + showing2], total2 + more, weight * factor);
        });
      };
      for (var _i2 = 0, _a = range(0, count - used); _i2 < _a.length; _i2++) {
        var showing = _a[_i2];
        _loop_2(showing);
      }
    });
    byDice = after;
  };
  for (var _i = 0, worths_2 = worths; _i < worths_2.length; _i++) {
    var worth = worths_2[_i];
    _loop_1(worth);
  }
  return byDice[count];
}
function combinations(among, chosen2) {
  return range(1, chosen2).reduce(function(ways, next) {
    return ways * (among - chosen2 + next) / next;
  }, 1);
}
function tally(worths, faceWeight) {
  var weights = {};
  for (var _i = 0, worths_3 = worths; _i < worths_3.length; _i++) {
    var worth = worths_3[_i];
    add(weights, worth, faceWeight);
  }
  return weights;
}
function powers(die, count) {
  var found = [{ 0: 1 }];
  for (var thrown = 0; thrown < count; thrown++)
    found.push(added(found[thrown], die));
  return found;
}
function added(first, second) {
  var others = Object.keys(second).map(Number);
  var weights = {};
  each(first, function(one, weight) {
    for (var _i = 0, others_1 = others; _i < others_1.length; _i++) {
      var other = others_1[_i];
      add(weights, one + other, weight * second[other]);
    }
  });
  return weights;
}
function add(weights, value, weight) {
  weights[value] = (weights[value] || 0) + weight;
}
function each(weights, visit) {
  for (var _i = 0, _a = Object.keys(weights); _i < _a.length; _i++) {
    var value = _a[_i];
    visit(Number(value), weights[value]);
  }
}
function listed(weights, resultFor) {
  var results = Object.keys(weights).map(function(value) {
    return { result: resultFor(Number(value)), weight: weights[value] };
  });
  return sortedBy(results, function(_a) {
    var result = _a.result;
    return [result.total, result.hits, result.ones];
  });
}

// frame.js
function newFrame(size) {
  var slots = [];
  while (slots.length < size)
    slots.push(null);
  return { slots: slots, work: 0, memories: [], seen: [], thrown: dictionary() };
}
function spend(frame, work) {
  frame.work += work;
  if (frame.work > MOST_WORK)
    throw rulesError("too-much-work");
}
function isCompound(value) {
  return Array.isArray(value) || typeof value === "object" && value !== null && !Object.getPrototypeOf(value);
}
function weigh(frame, values, isShown) {
  if (isShown === void 0) {
    isShown = false;
  }
  var level = [values];
  for (var depth = 0; level.length; depth++) {
    if (depth >= DEEPEST_FORMULA)
      throw rulesError("too-deep");
    var inner = [];
    for (var _i = 0, level_1 = level; _i < level_1.length; _i++) {
      var compound = level_1[_i];
      var parts = Array.isArray(compound) ? compound : valuesOf(compound);
      spend(frame, OBJECT_WORK + parts.length * (isShown ? SHOWN_WORK : 1));
      for (var _a = 0, parts_1 = parts; _a < parts_1.length; _a++) {
        var part = parts_1[_a];
        if (isCompound(part))
          inner.push(part);
        else if (isShown && typeof part === "string")
          spend(frame, part.length);
      }
    }
    level = inner;
  }
}
function countedThrows(frame, dice, detail) {
  if (detail === void 0) {
    detail = "total";
  }
  var key = detail + keyOf(dice, frame.seen);
  if (!frame.thrown[key]) {
    spend(frame, workOf(dice, detail));
    frame.thrown[key] = throwsOf(dice, detail);
  }
  return frame.thrown[key];
}
function keyOfSlots(frame, slots) {
  var values = slots.map(function(slot) {
    return frame.slots[slot];
  });
  if (values.some(isCompound))
    weigh(frame, values);
  return values.map(function(value) {
    return keyOf(value, frame.seen);
  }).join();
}
function putRoll(_a, slot, result, dice) {
  var slots = _a.slots;
  slots[slot] = result.total;
  slots[slot + 1] = result.faces;
  slots[slot + 2] = result.hits;
  slots[slot + 3] = result.ones;
  slots[slot + 4] = dice;
}

// operators.js
function ofNumbers(apply) {
  return function(first, second) {
    return apply(asNumber(first), asNumber(second));
  };
}
function asDice(value) {
  return present(value);
}
function withoutNegativeZero(number) {
  return number === 0 ? 0 : number;
}
function bounded(number) {
  if (Math.abs(number) > LARGEST_NUMBER)
    throw rulesError("too-large");
  return number;
}
function times(first, second) {
  return withoutNegativeZero(bounded(first * second));
}
function divided(first, second) {
  if (second === 0)
    throw rulesError("division-by-zero");
  return withoutNegativeZero(Math.floor(asNumber(first) / asNumber(second)));
}
function rounded(number) {
  return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}
function record() {
  var parts = [];
  for (var _i = 0; _i < arguments.length; _i++) {
    parts[_i] = arguments[_i];
  }
  var made = dictionary();
  for (var index = 0; index < parts.length; index += 2)
    made[parts[index]] = parts[index + 1];
  return made;
}
function item(items, position2) {
  var index = asNumber(position2) - 1;
  if (index < 0 || index >= asList(items).length)
    throw rulesError("off-table", { value: position2 });
  return asList(items)[index];
}
function score(character, id) {
  var groups = [];
  for (var _i = 2; _i < arguments.length; _i++) {
    groups[_i - 2] = arguments[_i];
  }
  for (var _a = 0, groups_1 = groups; _a < groups_1.length; _a++) {
    var group = groups_1[_a];
    var found = field(field(present(character), group), id);
    if (found !== null)
      return found;
  }
  return null;
}
function band(rows, value) {
  for (var _i = 0, rows_1 = rows; _i < rows_1.length; _i++) {
    var row = rows_1[_i];
    var _a = [field(present(row), "min"), field(row, "max")], low = _a[0], high = _a[1];
    var isHighEnough = low === null || asNumber(low) <= asNumber(value);
    if (isHighEnough && (high === null || asNumber(value) <= asNumber(high)))
      return row;
  }
  throw rulesError("off-table", { value: value });
}
function plainPart(dice, part) {
  if (!isPlain(asDice(dice)))
    throw rulesError("not-plain", { dice: diceText(asDice(dice)) });
  return field(dice, part);
}
function place(owner, kind, actor, targets) {
  var positions = [actor].concat(asList(targets)).map(function(party) {
    return (kind ? asList(field(party, kind)) : [party]).indexOf(present(owner));
  });
  var found = positions.map(function(position2, who) {
    return [who, position2];
  }).filter(function(_a) {
    var position2 = _a[1];
    return position2 >= 0;
  })[0];
  return found !== null && found !== void 0 ? found : null;
}
function unique(items) {
  var met = dictionary();
  var seen = [];
  return items.filter(function(one) {
    var key = keyOf(one, seen);
    var isNew = !met[key];
    met[key] = true;
    return isNew;
  });
}
function position(items, wanted) {
  for (var index = 0; index < items.length; index++) {
    if (isSame(items[index], wanted))
      return index + 1;
  }
  return 0;
}
function extreme(pick) {
  return function(items) {
    return items.length ? items.map(asNumber).reduce(function(one, other) {
      return pick(one, other);
    }) : 0;
  };
}
var OPERATORS = {
  "+": ofNumbers(function(first, second) {
    return bounded(first + second);
  }),
  "-": ofNumbers(function(first, second) {
    return bounded(first - second);
  }),
  "*": ofNumbers(times),
  "/": divided,
  mod: function(first, second) {
    return 0 - divided(first, second) * asNumber(second) + asNumber(first);
  },
  scale: ofNumbers(function(number, factor) {
    return divided(times(number, rounded(factor * 100)), 100);
  }),
  abs: function(value) {
    return Math.abs(asNumber(value));
  },
  clamp: function(value, low, high) {
    return Math.min(asNumber(high), Math.max(asNumber(low), asNumber(value)));
  },
  "<": ofNumbers(function(first, second) {
    return first < second;
  }),
  "<=": ofNumbers(function(first, second) {
    return first <= second;
  }),
  ">": ofNumbers(function(first, second) {
    return first > second;
  }),
  ">=": ofNumbers(function(first, second) {
    return first >= second;
  }),
  not: function(value) {
    return !isTrue(value);
  },
  fresh: function(value) {
    return value;
  },
  present: function(value) {
    return value !== null;
  },
  needed: present,
  list: function() {
    var items = [];
    for (var _i = 0; _i < arguments.length; _i++) {
      items[_i] = arguments[_i];
    }
    return items;
  },
  record: record,
  get: field,
  at: field,
  whole: function(text) {
    return typeof text === "string" && /^-?[0-9]{1,6}$/.test(text) ? withoutNegativeZero(Number(text)) : 0;
  },
  item: item,
  name: function(entry) {
    return entry === null ? null : namesOf(entry);
  },
  score: score,
  shown: function(kind) {
    var parts = [];
    for (var _i = 1; _i < arguments.length; _i++) {
      parts[_i - 1] = arguments[_i];
    }
    return record("kind", kind, "parts", parts);
  },
  dice: function(count, sides) {
    return diceWith({ count: count, sides: sides });
  },
  pool: function(count, sides, difficulty, onesCancel, top) {
    return diceWith({ count: count, sides: sides, difficulty: asNumber(difficulty), onesCancel: isTrue(onesCancel), top: top });
  },
  exploding: function(dice) {
    return termsOf(asDice(dice)).map(function(term) {
      return diceWith(term, { top: "explode" });
    }).reduce(summed);
  },
  kept: function(end, dice, count) {
    return diceWith(asDice(dice), { keep: asNumber(end) * Math.max(1, asNumber(count)) });
  },
  repeated: function(dice, times2) {
    return repeated(asDice(dice), asNumber(times2));
  },
  card: function(sides) {
    return diceWith({ count: 1, sides: sides, form: "card" });
  },
  "dice-sum": function(first, second) {
    return summed(asDice(first), asDice(second));
  },
  "plain-part": plainPart,
  place: place,
  "dice-plus": function(dice, more) {
    return diceWith(dice, { plus: bounded(asDice(dice).plus + asNumber(more)) });
  },
  "dice-part": function(dice, part) {
    return field(asDice(dice), part);
  },
  "dice-of": storedDice
};
var LIST_MAKERS = {
  "..": ofNumbers(function(first, last) {
    if (last - first >= LONGEST_RANGE)
      throw rulesError("too-long");
    return range(first, last);
  }),
  rows: function(owner) {
    var ids = [];
    for (var _i = 1; _i < arguments.length; _i++) {
      ids[_i - 1] = arguments[_i];
    }
    return ids.map(function(id) {
      return copied(present(field(owner, id)), { id: id }, dictionary());
    });
  },
  flat: function(lists) {
    return asList(lists).reduce(function(all, items) {
      return all.concat(asList(items));
    }, []);
  },
  concat: function(first, second) {
    return asList(first).concat(asList(second));
  }
};
var LIST_READERS = {
  min: extreme(Math.min),
  max: extreme(Math.max),
  sum: function(items) {
    return bounded(sum(items.map(asNumber)));
  },
  count: function(items) {
    return items.length;
  },
  any: function(items) {
    return items.some(isTrue);
  },
  all: function(items) {
    return items.every(isTrue);
  },
  first: function(items) {
    return items.length ? items[0] : null;
  },
  take: function(items, count) {
    return items.slice(0, Math.max(0, asNumber(count)));
  },
  band: band
};

// compiler.js
var MAKERS = ["list", "record", "shown", "dice", "pool", "exploding", "dice-plus", "dice-sum", "for", "chance"];
function sizeOf(nodes) {
  var own = function(node) {
    return MAKERS.indexOf(node[0]) < 0 ? 1 : OBJECT_WORK + node.length;
  };
  var count = function(node) {
    return Array.isArray(node) ? own(node) + sum(node.map(count)) : 0;
  };
  return 1 + sum(nodes.map(count));
}
function compilerFor(rules) {
  var formulas = dictionary();
  var indexes = dictionary();
  var forms = {
    var: function(slot) {
      return function(frame) {
        return frame.slots[slot];
      };
    },
    constant: function(name) {
      return always(field(rules.constants, name));
    },
    ruling: function(name) {
      return always(field(rules.rulings, name));
    },
    table: function(name) {
      return always(field(rules, name));
    },
    entry: function(table, id) {
      return applied2(function(wanted) {
        return field(indexOf(table), wanted);
      }, [node(id)]);
    },
    entries: function(table, ids) {
      return applied2(function(wanted) {
        return entriesOf(table, asList(wanted));
      }, [node(ids)]);
    },
    call: function(name) {
      var given = [];
      for (var _i = 1; _i < arguments.length; _i++) {
        given[_i - 1] = arguments[_i];
      }
      return called(formula(name), paramsOf(name), given.map(node));
    },
    if: function(test, yes, no) {
      return chosen(node(test), node(yes), node(no));
    },
    either: function(first, second) {
      return either(node(first), node(second));
    },
    once: function(slot, value) {
      return once(slot, node(value));
    },
    "=": function(first, second) {
      return equals(node(first), node(second));
    },
    "!=": function(first, second) {
      return applied2(function(same) {
        return !same;
      }, [equals(node(first), node(second))]);
    },
    unique: function(items) {
      return applied2(function(all) {
        return unique(asList(all));
      }, [compared(node(items))]);
    },
    position: function(items, wanted) {
      return positionIn(node(items), node(wanted));
    },
    results: function(dice) {
      return making(totalsOf(node(dice)));
    },
    mean: function(dice) {
      return meanOf(node(dice));
    },
    for: loop,
    average: weighed,
    chance: weighed,
    divide: divide
  };
  function node(tree) {
    var _a;
    if (!Array.isArray(tree))
      return always(tree);
    var name = tree[0];
    var parts = tree.slice(1);
    if (forms[name])
      return forms[name].apply(forms, parts);
    var values = parts.map(node);
    if (LIST_MAKERS[name])
      return making(applied2(LIST_MAKERS[name], values));
    if (LIST_READERS[name])
      return reading(LIST_READERS[name], values[0], (_a = values[1]) !== null && _a !== void 0 ? _a : always(null));
    return applied2(OPERATORS[name], values);
  }
  function formula(name) {
    if (!formulas[name]) {
      var _a = rules.program.formulas[name], body = _a.body, at = _a.at, remember = _a.remember;
      var value = guarded(node(body), at, sizeOf([body]));
      formulas[name] = remember ? remembering(value, remember) : value;
    }
    return formulas[name];
  }
  function paramsOf(name) {
    return rules.program.formulas[name].params;
  }
  function indexOf(table) {
    if (!indexes[table]) {
      var index = dictionary();
      for (var _i = 0, _a = asList(field(rules, table)); _i < _a.length; _i++) {
        var entry = _a[_i];
        index[entry.id] = entry;
      }
      indexes[table] = index;
    }
    return indexes[table];
  }
  function entriesOf(table, ids) {
    return ids.map(function(id) {
      return field(indexOf(table), id);
    }).filter(function(entry) {
      return entry !== null;
    });
  }
  function loop(slot, source, where, body, order) {
    var _a = [source, where, body, order].map(node), readItems = _a[0], isKept = _a[1], readItem = _a[2], readRank = _a[3];
    var work = sizeOf([where, body, order]) + (order === null ? ITEM_WORK : OBJECT_WORK);
    return function(frame) {
      var items = asList(readItems(frame));
      var found = [];
      spend(frame, work * items.length);
      items.forEach(function(item2, index) {
        frame.slots[slot] = item2;
        frame.slots[slot + 1] = index + 1;
        if (!isTrue(isKept(frame)))
          return;
        found.push({ rank: order === null ? 0 : asNumber(readRank(frame)), item: readItem(frame) });
      });
      return (order === null ? found : sortedBy(found, function(_a2) {
        var rank = _a2.rank;
        return [rank];
      })).map(function(_a2) {
        var item2 = _a2.item;
        return item2;
      });
    };
  }
  function weighed(slot, detail, source, body) {
    var _a = [node(source), node(body)], readDice = _a[0], readValue = _a[1];
    var work = sizeOf([body]);
    return function(frame) {
      var dice = present(readDice(frame));
      var _a2 = countedThrows(frame, dice, detail), results = _a2.results, whole = _a2.whole;
      spend(frame, work * results.length);
      var total2 = 0;
      for (var _i = 0, results_1 = results; _i < results_1.length; _i++) {
        var _b = results_1[_i], result = _b.result, weight = _b.weight;
        putRoll(frame, slot, result, dice);
        total2 += weight * asNumber(readValue(frame));
      }
      return total2 / whole;
    };
  }
  function divide(name, total2, mostParts) {
    var _a = [formula(name), node(total2), node(mostParts)], readWorth = _a[0], readTotal = _a[1], readMost = _a[2];
    var _b = paramsOf(name), beforeSlot = _b[0], sizeSlot = _b[1];
    return function(frame) {
      var _a2 = [readTotal(frame), readMost(frame)].map(asNumber), whole = _a2[0], most = _a2[1];
      spend(frame, Math.floor(Math.pow(Math.max(0, whole), 3) / 10));
      return bestDivision(whole, most, function(before, size) {
        frame.slots[beforeSlot] = before;
        frame.slots[sizeSlot] = size;
        return asNumber(readWorth(frame));
      });
    };
  }
  return { node: node, formula: formula };
}
function always(value) {
  return function() {
    return value;
  };
}
function applied2(operator, values) {
  var first = values[0], second = values[1];
  if (values.length === 1)
    return function(frame) {
      return operator(first(frame));
    };
  if (values.length === 2)
    return function(frame) {
      return operator(first(frame), second(frame));
    };
  return function(frame) {
    return operator.apply(void 0, values.map(function(value) {
      return value(frame);
    }));
  };
}
function called(body, params, values) {
  return function(frame) {
    var given = values.map(function(value) {
      return value(frame);
    });
    for (var index = 0; index < given.length; index++)
      frame.slots[params[index]] = given[index];
    return body(frame);
  };
}
function chosen(test, yes, no) {
  return function(frame) {
    return isTrue(test(frame)) ? yes(frame) : no(frame);
  };
}
function either(first, second) {
  return function(frame) {
    var _a;
    return (_a = first(frame)) !== null && _a !== void 0 ? _a : second(frame);
  };
}
function once(slot, value) {
  return function(frame) {
    var _a;
    var _b;
    (_a = (_b = frame.slots)[slot]) !== null && _a !== void 0 ? _a : _b[slot] = value(frame);
    return frame.slots[slot];
  };
}
function compared(read) {
  return function(frame) {
    var value = read(frame);
    if (Array.isArray(value))
      weigh(frame, value);
    return value;
  };
}
function equals(first, second) {
  return applied2(isSame, [compared(first), second]);
}
function positionIn(readItems, readWanted) {
  return function(frame) {
    var items = asList(readItems(frame));
    spend(frame, items.length);
    var wanted = readWanted(frame);
    if (Array.isArray(wanted))
      weigh(frame, items);
    return position(items, wanted);
  };
}
function totalsOf(read) {
  return function(frame) {
    return countedThrows(frame, present(read(frame))).results.map(function(_a) {
      var result = _a.result;
      return result.total;
    });
  };
}
function meanOf(read) {
  return function(frame) {
    var dice = present(read(frame));
    if (dice.difficulty === null && dice.top === "plain" && isPlain(dice))
      return dice.count * (dice.sides + 1) / 2 + dice.plus;
    var _a = countedThrows(frame, dice), results = _a.results, whole = _a.whole;
    spend(frame, results.length);
    return sum(results.map(function(_a2) {
      var result = _a2.result, weight = _a2.weight;
      return result.total * weight;
    })) / whole;
  };
}
function making(make) {
  return function(frame) {
    var made = make(frame);
    spend(frame, ITEM_WORK * made.length);
    return made;
  };
}
function reading(reader, source, other) {
  return function(frame) {
    var items = asList(source(frame));
    spend(frame, items.length);
    return reader(items, other(frame));
  };
}
function guarded(body, at, work) {
  return function(frame) {
    try {
      spend(frame, work);
      return body(frame);
    } catch (thrown) {
      throw placed(thrown, at);
    }
  };
}
function remembering(body, _a) {
  var slot = _a.slot, key = _a.key;
  return function(frame) {
    var _a2;
    var _b;
    (_a2 = (_b = frame.memories)[slot]) !== null && _a2 !== void 0 ? _a2 : _b[slot] = dictionary();
    var known = frame.memories[slot];
    var asked = keyOfSlots(frame, key);
    if (!(asked in known)) {
      frame.work += OBJECT_WORK + key.length;
      known[asked] = body(frame);
    }
    return known[asked];
  };
}

// odds.js
function outcomeOf(_a, harm) {
  var id = _a[0], size = _a[1], _b = _a[2], asked = _b === void 0 ? [] : _b;
  return { id: String(present(id)), size: asNumber(size), harm: harm, asked: asked };
}
function chancesOf(scripts, frame, target) {
  var spreads = dictionary();
  var nextStops = dictionary();
  function chain(steps, after) {
    return steps.reduceRight(function(later, script) {
      return [guarded(actionOf2(script, later.concat(after)), script.step.at, script.work)].concat(later);
    }, []);
  }
  function actionOf2(script, rest) {
    var step = script.step;
    var _a = [chain(script.steps, rest), chain(script.otherwise, rest)], steps = _a[0], otherwise = _a[1];
    return function() {
      switch (step.do) {
        case "let":
          frame.slots[step.slot] = script.value(frame);
          return null;
        case "when":
          return run(isTrue(script.test(frame)) ? steps : otherwise);
        case "each":
          asList(script.value(frame)).forEach(function(item2, index) {
            frame.slots[step.slot] = item2;
            frame.slots[step.position] = index + 1;
            spend(frame, 1);
            run(steps);
          });
          return null;
        case "targets":
          frame.slots[step.slot] = asList(script.value(frame))[target];
          frame.slots[step.position] = target + 1;
          return run(steps);
        case "roll":
          return pause(script, step, rest);
        case "refuse":
          throw refusal({ id: step.id, values: script.named(frame) });
        case "emit":
          return null;
        case "outcome": {
          var outcome = outcomeOf(script.values(frame), script.named(frame));
          spend(frame, OBJECT_WORK * Object.keys(outcome.harm).length);
          return { key: JSON.stringify(outcome), outcome: outcome };
        }
      }
    };
  }
  function pause(script, step, rest) {
    if (!isTrue(script.test(frame))) {
      putRoll(frame, step.slot, bareResult(0), null);
      return null;
    }
    var dice = present(script.value(frame));
    if (step.several)
      spend(frame, diceList(dice).length);
    var _a = step.live, live = _a === void 0 ? [] : _a;
    spend(frame, OBJECT_WORK + live.length);
    var keptKey = "".concat(step.slot, " ").concat(keyOfSlots(frame, live));
    var kept2 = live.map(function(slot) {
      return frame.slots[slot];
    });
    return { key: "".concat(keptKey, " ").concat(keyOf(dice, frame.seen)), step: step, dice: dice, kept: kept2, keptKey: keptKey, rest: rest };
  }
  function run(actions) {
    for (var _i = 0, actions_1 = actions; _i < actions_1.length; _i++) {
      var action = actions_1[_i];
      var stop = action(frame);
      if (stop)
        return stop;
    }
    return null;
  }
  function advance(actions) {
    return run(actions);
  }
  function spreadOf(stop) {
    if (!spreads[stop.key]) {
      spreads[stop.key] = "outcome" in stop ? certain(stop.key, stop.outcome) : placedRoll(stop);
    }
    return spreads[stop.key];
  }
  function placedRoll(stop) {
    try {
      return rolled(stop);
    } catch (thrown) {
      throw placed(thrown, stop.step.at);
    }
  }
  function summed2(several) {
    var each2 = several.map(function(dice) {
      return countedThrows(frame, dice);
    });
    spend(frame, Math.pow(sum(each2.map(function(_a) {
      var results = _a.results;
      return results.length;
    })), 2));
    return summedThrows(each2);
  }
  function rolled(_a) {
    var _b, _c, _d;
    var _e;
    var key = _a.key, step = _a.step, dice = _a.dice, kept2 = _a.kept, keptKey = _a.keptKey, rest = _a.rest;
    var _f = step.live, live = _f === void 0 ? [] : _f;
    var _g = step.several ? summed2(dice) : countedThrows(frame, dice, step.detail), results = _g.results, whole = _g.whole;
    spend(frame, RESULT_WORK * results.length);
    var situation = step.reads_dice ? key : keptKey;
    (_b = nextStops[situation]) !== null && _b !== void 0 ? _b : nextStops[situation] = dictionary();
    var known = nextStops[situation];
    var reached = dictionary();
    for (var _i = 0, results_1 = results; _i < results_1.length; _i++) {
      var _h = results_1[_i], result = _h.result, weight = _h.weight;
      var thrown = "".concat(result.total, " ").concat(result.hits, " ").concat(result.ones, " ").concat(result.faces);
      if (!known[thrown]) {
        for (var index = 0; index < live.length; index++)
          frame.slots[live[index]] = kept2[index];
        putRoll(frame, step.slot, result, dice);
        known[thrown] = advance(rest);
      }
      var stop = known[thrown];
      (_c = reached[_e = stop.key]) !== null && _c !== void 0 ? _c : reached[_e] = { stop: stop, weight: 0 };
      reached[stop.key].weight += weight;
    }
    var total2 = dictionary();
    for (var _j = 0, _k = valuesOf(reached); _j < _k.length; _j++) {
      var _l = _k[_j], stop = _l.stop, weight = _l.weight;
      var later = spreadOf(stop);
      var keys = Object.keys(later);
      spend(frame, keys.length);
      for (var _m = 0, keys_1 = keys; _m < keys_1.length; _m++) {
        var one = keys_1[_m];
        (_d = total2[one]) !== null && _d !== void 0 ? _d : total2[one] = { outcome: later[one].outcome, chance: 0 };
        total2[one].chance += weight / whole * later[one].chance;
      }
    }
    return total2;
  }
  try {
    return valuesOf(spreadOf(advance(chain(scripts, []))));
  } catch (thrown) {
    throw isRulesError(thrown) && thrown.id === "too-much-work" ? rulesError("too-many-states", {}, thrown.at) : thrown;
  }
}
function certain(key, outcome) {
  var spread = dictionary();
  spread[key] = { outcome: outcome, chance: 1 };
  return spread;
}

// script.js
function scriptsOf(compiler, steps) {
  if (steps === void 0) {
    steps = [];
  }
  return steps.map(function(step) {
    var _a = step.value, value = _a === void 0 ? null : _a, _b = step.test, test = _b === void 0 ? true : _b, _c = step.values, values = _c === void 0 ? [] : _c, _d = step.named, named = _d === void 0 ? {} : _d;
    var names = Object.keys(named);
    var namedNodes = names.map(function(name) {
      return named[name];
    });
    var _e = [values.map(compiler.node), namedNodes.map(compiler.node)], readValues = _e[0], readNamed = _e[1];
    return {
      step: step,
      value: compiler.node(value),
      test: compiler.node(test),
      values: function(frame) {
        return readValues.map(function(read) {
          return read(frame);
        });
      },
      named: function(frame) {
        var found = {};
        for (var index = 0; index < names.length; index++)
          found[names[index]] = readNamed[index](frame);
        return found;
      },
      steps: scriptsOf(compiler, step.steps),
      otherwise: scriptsOf(compiler, step.otherwise),
      work: sizeOf([value, test].concat(values, namedNodes))
    };
  });
}

// walk.js
var GUARDED = ["nothing", "division-by-zero", "off-table"];
function walk(block, frame, faces) {
  var said = [];
  var wanted = [];
  var isMissing = dictionary();
  var target = null;
  var sure = 0;
  function waitsFor(rolls) {
    if (rolls === void 0) {
      rolls = [];
    }
    return rolls.some(function(slot) {
      return isMissing[slot];
    });
  }
  function run(scripts) {
    return scripts.some(function(script) {
      try {
        spend(frame, script.work);
        return waitsFor(script.step.after) ? passOver(script) : take(script);
      } catch (thrown2) {
        throw placed(thrown2, script.step.at);
      }
    });
  }
  function passOver(_a) {
    var step = _a.step, steps = _a.steps, otherwise = _a.otherwise;
    if (step.do === "when")
      return [run(steps), run(otherwise)].every(Boolean);
    if (step.do === "roll")
      isMissing[step.slot] = true;
    return step.do === "outcome";
  }
  function take(script) {
    var step = script.step;
    switch (step.do) {
      case "let":
        frame.slots[step.slot] = script.value(frame);
        return false;
      case "when":
        return run(isTrue(script.test(frame)) ? script.steps : script.otherwise);
      case "each":
      case "targets":
        asList(script.value(frame)).forEach(function(item2, index) {
          frame.slots[step.slot] = item2;
          frame.slots[step.position] = index + 1;
          if (step.do === "targets")
            target = index;
          run(script.steps);
        });
        if (step.do === "targets")
          target = null;
        return step.do === "targets";
      case "roll":
        (step.is_choice ? choose : roll)(script, step);
        return false;
      case "refuse":
        note(script, "refuse", step.id);
        throw refusal({ id: step.id, values: said[said.length - 1].named });
      case "emit":
        note(script, step.verb, step.id);
        return false;
      case "outcome":
        note(script, "outcome", "");
        return true;
    }
  }
  function note(script, verb, id) {
    var _a = [script.named(frame), script.values(frame)], named = _a[0], values = _a[1];
    weigh(frame, values.concat(valuesOf(named)), true);
    said.push({ verb: verb, id: id, named: named, values: values, target: target, at: script.step.at });
    if (!wanted.length)
      sure = said.length;
  }
  function roll(script, step) {
    var isSure = !waitsFor(step.test_after);
    isMissing[step.slot] = false;
    if (isSure && !isTrue(script.test(frame))) {
      putRoll(frame, step.slot, bareResult(0), null);
      return;
    }
    var dice = script.value(frame);
    if (step.several) {
      var terms = diceList(dice).reduce(function(all, one) {
        return all.concat(termsOf(one));
      }, []);
      var totals = terms.map(function(one, index) {
        return thrown(step, "-".concat(target !== null && target !== void 0 ? target : 0, "-").concat(index), one).total;
      });
      putRoll(frame, step.slot, bareResult(sum(totals)), null);
    } else {
      var results = termsOf(present(dice)).map(function(term, index) {
        return thrown(step, suffixOf(index), term);
      });
      putRoll(frame, step.slot, together(results), dice);
    }
    if (!isSure)
      isMissing[step.slot] = true;
  }
  function suffixOf(term) {
    return term ? "-".concat(target !== null && target !== void 0 ? target : 0, "-").concat(term) : target ? "-".concat(target) : "";
  }
  function choose(script, step) {
    var _a, _b, _c;
    isMissing[step.slot] = waitsFor(step.test_after);
    if (isMissing[step.slot])
      return;
    var id = step.id + suffixOf(0);
    var choices = isTrue(script.test(frame)) ? asList(script.value(frame)) : [];
    var position2 = choices.length === 1 ? 1 : (_b = asList((_a = field(faces, id)) !== null && _a !== void 0 ? _a : [])[0]) !== null && _b !== void 0 ? _b : 0;
    if (!choices.length || position2 >= 1 && position2 <= choices.length) {
      frame.slots[step.slot] = choices.length ? choices[position2 - 1] : (_c = script.step.values) === null || _c === void 0 ? void 0 : _c[1];
      return;
    }
    isMissing[step.slot] = true;
    if (wanted.length)
      return;
    var usual = asNumber(script.values(frame)[0]);
    var asked = { id: id, count: 1, sides: choices.length, isDefenders: step.defends };
    wanted.push(copied(asked, { form: "choice", choices: choices.map(labelOf), usual: usual }));
  }
  function thrown(step, suffix, dice) {
    var _a;
    var id = step.id + suffix;
    var own = dice.count ? asList((_a = field(faces, id)) !== null && _a !== void 0 ? _a : []) : [];
    for (var _i = 0, _b = wantedOf(id, dice, own, step.defends); _i < _b.length; _i++) {
      var roll_1 = _b[_i];
      wanted.push(roll_1);
      isMissing[step.slot] = true;
    }
    return resultOf(dice, own);
  }
  try {
    run(block);
  } catch (thrown2) {
    if (!isRulesError(thrown2) || !wanted.length || GUARDED.indexOf(thrown2.id) < 0)
      throw thrown2;
  }
  return { said: said, wanted: wanted, sure: sure };
}
function labelOf(choice) {
  var _a, _b;
  var named = (_a = field(choice, "entry")) !== null && _a !== void 0 ? _a : choice;
  return typeof choice === "object" ? (_b = field(named, "names")) !== null && _b !== void 0 ? _b : field(named, "name") : choice;
}

// engine.js
var MOST_KEPT2 = 8;
var latest = [];
function engineOf(rules) {
  for (var _i = 0, latest_1 = latest; _i < latest_1.length; _i++) {
    var engine2 = latest_1[_i];
    if (engine2.rules === rules)
      return engine2;
  }
  latest = [newEngine(rules)].concat(latest).slice(0, MOST_KEPT2);
  return latest[0];
}
function newEngine(rules) {
  var _a = rules.program, slots = _a.slots, formulas = _a.formulas, blocks = _a.blocks;
  var compiler = compilerFor(rules);
  var scripts = dictionary();
  var oddsScripts = dictionary();
  function frameFor(block, inputs) {
    var _a2;
    var frame = newFrame(slots);
    var places = blocks[block].inputs;
    for (var _i = 0, _b = Object.keys(places); _i < _b.length; _i++) {
      var name = _b[_i];
      frame.slots[places[name]] = (_a2 = inputs[name]) !== null && _a2 !== void 0 ? _a2 : null;
    }
    return frame;
  }
  function walkBlock(block, inputs, faces) {
    var _a2;
    (_a2 = scripts[block]) !== null && _a2 !== void 0 ? _a2 : scripts[block] = scriptsOf(compiler, blocks[block].steps);
    return walk(scripts[block], frameFor(block, inputs), faces);
  }
  return {
    rules: rules,
    value: function(formula) {
      var given = [];
      for (var _i = 1; _i < arguments.length; _i++) {
        given[_i - 1] = arguments[_i];
      }
      var frame = newFrame(slots);
      var params = formulas[formula].params;
      for (var index = 0; index < params.length; index++)
        frame.slots[params[index]] = given[index];
      return compiler.formula(formula)(frame);
    },
    walk: walkBlock,
    said: function(block, inputs) {
      return blocks[block] ? walkBlock(block, inputs, {}).said : [];
    },
    chances: function(block, inputs, target) {
      var _a2;
      (_a2 = oddsScripts[block]) !== null && _a2 !== void 0 ? _a2 : oddsScripts[block] = scriptsOf(compiler, blocks[block].odds);
      return chancesOf(oddsScripts[block], frameFor(block, inputs), target);
    }
  };
}

// lines.js
var PLACEHOLDER = /\{(\w+)(?:(:\+)|:([^{}/]*)\/([^{}/]*))?\}/g;
function lineOf(id, named) {
  var values = {};
  for (var _i = 0, _a = Object.keys(named); _i < _a.length; _i++) {
    var name = _a[_i];
    values[name] = plain(named[name]);
  }
  return { id: id, values: values };
}
function plain(value) {
  if (Array.isArray(value))
    return value.map(plain);
  return isDice(value) ? diceText(value) : value;
}
function finished(_a) {
  var said = _a.said, wanted = _a.wanted;
  if (wanted.length)
    throw new Error("Dice are missing for ".concat(wanted.map(function(_a2) {
      var id = _a2.id;
      return id;
    }).join(", ")));
  return said;
}
function isSecret(rules, line) {
  return rules.secret_steps.indexOf(line.id) >= 0;
}
function faultText(rules, _a, language) {
  var id = _a.id, at = _a.at, values = _a.values;
  var text = fill(rules.faults[id][language], values, language);
  var colon = at.lastIndexOf(":");
  var place2 = { file: at.slice(0, colon), line: at.slice(colon + 1), text: text };
  return colon < 0 ? text : fill(rules.faults.placed[language], place2, language);
}
function fill(template, values, language) {
  return template.replace(PLACEHOLDER, function(whole, name, sign, one, several) {
    var value = values[name];
    if (whole.indexOf("/") >= 0)
      return isSingular(value, language) ? one : several;
    return shown(value, language, Boolean(sign));
  });
}
function isSingular(value, language) {
  if (typeof value === "object" || value === "")
    return false;
  var size = Math.abs(Number(value));
  return language === "fr" ? size < 2 : size === 1;
}
function shown(value, language, isSigned) {
  if (typeof value === "number") {
    var digits = String(value).replace("-", "\u2212");
    return (isSigned && value > 0 ? "+" : "") + (language === "fr" ? digits.replace(".", ",") : digits);
  }
  if (Array.isArray(value))
    return value.map(function(part) {
      return shown(part, language, false);
    }).join(", ") || "\u2013";
  return typeof value === "object" && value !== null ? String(field(value, language) || value.en) : String(value);
}

// options.js
function withDefaults(options, given) {
  var chosen2 = {};
  for (var _i = 0, options_1 = options; _i < options_1.length; _i++) {
    var option = options_1[_i];
    var value = field(given, option.id);
    chosen2[option.id] = value === null || value === "" ? option.default : value;
  }
  return chosen2;
}

// sampling.js
var MOST_SAMPLES = 4e3;
var MOST_THROWN = 4e5;
var WALK = 30;
var MODULUS = 2147483647;
function sampled(walk2, outcomeOf2) {
  var found = dictionary();
  var _a = [1, 0, 0], seed = _a[0], thrown = _a[1], count = _a[2];
  function anyOf(faces2) {
    seed = seed * 48271 % MODULUS;
    return faces2[Math.floor(seed / MODULUS * faces2.length)];
  }
  for (; count < MOST_SAMPLES && thrown < MOST_THROWN * (count < FEWEST_SAMPLES ? 3 : 1); count++) {
    var faces = {};
    var walked = walk2(faces);
    for (; walked.wanted.length; walked = walk2(faces)) {
      var _loop_1 = function(roll2) {
        var possible = roll2.usual ? [roll2.usual] : facesOf(roll2);
        faces[roll2.id] = (faces[roll2.id] || []).concat(range(1, roll2.count).map(function() {
          return anyOf(possible);
        }));
        thrown += roll2.count;
      };
      for (var _i = 0, _b = walked.wanted; _i < _b.length; _i++) {
        var roll = _b[_i];
        _loop_1(roll);
      }
      thrown += WALK;
    }
    var asked = [];
    for (var _c = 0, _d = walked.said; _c < _d.length; _c++) {
      var said = _d[_c];
      var outcome = said.verb === "outcome" && outcomeOf2(said, asked.slice());
      if (outcome) {
        var key = JSON.stringify(outcome);
        found[key] = { outcome: outcome, chance: (found[key] ? found[key].chance : 0) + 1 };
      } else if (["say", "offer", "outcome"].indexOf(said.verb) < 0) {
        asked.push([said.verb, said.id].concat(said.values));
      }
    }
  }
  var chances = valuesOf(found).map(function(_a2) {
    var outcome2 = _a2.outcome, chance = _a2.chance;
    return { outcome: outcome2, chance: chance / count };
  });
  return count < FEWEST_SAMPLES ? null : { chances: chances, margin: 0.98 / Math.sqrt(count) };
}

// wounds.js
function health(rules, character) {
  var value = engineOf(rules).value;
  return {
    value: asNumber(value("character.health", character)),
    max: asNumber(value("character.full_health", character))
  };
}
function condition(rules, character) {
  var value = engineOf(rules).value;
  if (isTrue(value("character.dead", character)))
    return "dead";
  return isTrue(value("character.able", character)) ? "able" : "out";
}
function track(rules, character) {
  var rows = engineOf(rules).said("track", { self: character });
  return rows.map(function(_a) {
    var _b, _c;
    var values = _a.values, named = _a.named;
    var level = values[0];
    return {
      id: level.id,
      names: namesOf(level),
      penalty: asNumber((_b = field(level, rules.roles.level_penalty)) !== null && _b !== void 0 ? _b : 0),
      incapacitates: isTrue(field(level, rules.roles.level_out)),
      marks: asList((_c = named.marks) !== null && _c !== void 0 ? _c : [])
    };
  });
}
function changes(rules, block, character, inputs) {
  var _a;
  var changed = {};
  for (var _i = 0, _b = engineOf(rules).said(block, copied(inputs, { self: character })); _i < _b.length; _i++) {
    var _c = _b[_i], verb = _c.verb, id = _c.id, values = _c.values;
    var value = values[0];
    if (verb === "set") {
      changed[id] = value;
      continue;
    }
    var held = asList((_a = field(changed, id)) !== null && _a !== void 0 ? _a : field(character, id));
    if (verb === "add")
      changed[id] = held.concat([value]);
    else if (held.indexOf(value) >= 0)
      changed[id] = withoutLast(held, value);
  }
  return changed;
}
function harmed(rules, character, harm) {
  return isEmpty(harm) ? {} : changes(rules, "on harm", character, { harm: harm });
}
function healed(rules, character, harm) {
  return isEmpty(harm) ? {} : changes(rules, "on healing", character, { harm: harm });
}
function toggled(rules, character, level, box) {
  return changes(rules, "on tick", character, { level: level, box: box + 1 });
}
function isPutOut(rules, character, harm) {
  var hurt = copied(character, harmed(rules, character, harm));
  var isStopped = !isEmpty(harm) && isTrue(engineOf(rules).value("character.stopped_by", character, harm));
  return isStopped || condition(rules, hurt) !== "able";
}

// attack.js
var MISS = "miss";
var ATTACK = "attack";
function attack(rules, situation) {
  try {
    return allowedAttack(rules, situation);
  } catch (thrown) {
    if (isRefusal(thrown))
      return { refusal: lineOf(thrown.refusal.id, thrown.refusal.values) };
    throw thrown;
  }
}
function actionOf(rules, id) {
  return rules.gameActions.filter(function(one) {
    return one.id === id;
  })[0];
}
function actionsWith(rules, kind, item2) {
  var suits = function(_a) {
    var only = _a.only;
    return !only || isTrue(engineOf(rules).value("carried ".concat(kind, ".").concat(only), item2));
  };
  return rules.gameActions.filter(function(one) {
    return one.kind === kind && suits(one);
  });
}
function partiesOf(rules, block, situation) {
  var _a, _b;
  var attacker = situation.attacker, defender = situation.defender, weapon = situation.weapon, position2 = situation.position;
  var action = actionOf(rules, block);
  var named = defender ? [defender].concat(situation.bystanders || []) : [];
  var isItemGiven = (action === null || action === void 0 ? void 0 : action.kind) && weapon && position2 !== void 0;
  var actor = isItemGiven || named.indexOf(attacker) >= 0 ? copied(attacker, {}) : attacker;
  if (isItemGiven) {
    actor[(_a = action.kind) !== null && _a !== void 0 ? _a : ""] = asList(attacker[(_b = action.kind) !== null && _b !== void 0 ? _b : ""]).map(function(item2, index) {
      return index === position2 ? weapon : item2;
    });
  }
  if (!action || action.targets === "none" || !defender)
    return { actor: actor, targets: [actor] };
  return { actor: actor, targets: named.map(function(one) {
    return one === attacker && block !== ATTACK ? actor : one;
  }) };
}
function optionOf(rules, block, request) {
  var _a = [withDefaults(rules.options, request), actionOf(rules, block)], option = _a[0], action = _a[1];
  for (var _i = 0, _b = rules.options; _i < _b.length; _i++) {
    var _c = _b[_i], id = _c.id, usual = _c.default;
    var names = field(action === null || action === void 0 ? void 0 : action.unread, id);
    if (names && !isSame(option[id], usual)) {
      throw refusal({ id: "unused-option", values: { option: names, action: action === null || action === void 0 ? void 0 : action.names } });
    }
  }
  return option;
}
function allowedAttack(rules, situation) {
  var _a, _b;
  var engine2 = engineOf(rules);
  var block = (_a = situation.action) !== null && _a !== void 0 ? _a : ATTACK;
  var _c = partiesOf(rules, block, situation), actor = _c.actor, targets = _c.targets;
  var parties = [actor].concat(targets);
  var whoOf = function(target) {
    return targets[target] === actor ? 0 : target + 1;
  };
  var option = optionOf(rules, block, situation.request);
  var inputs = {
    attacker: actor,
    actor: actor,
    self: actor,
    defender: targets[0],
    target: targets[0],
    targets: targets,
    option: option
  };
  inputs[(_b = rules.program.blocks[block].item) !== null && _b !== void 0 ? _b : ""] = situation.weapon || rules.bare_hands;
  var walk2 = function(faces) {
    return engine2.walk(block, inputs, faces);
  };
  var opening = walk2({});
  var reachedBy = function(_a2, target) {
    var asked = _a2.asked;
    return applied(targets[target], whoOf(target), gathered(parties, asked));
  };
  function division(faces) {
    var offer = walk2(faces).said.filter(function(_a3) {
      var verb = _a3.verb;
      return verb === "offer";
    })[0];
    if (!offer)
      return null;
    var _a2 = offer.values, successes = _a2[0], best = _a2[1], most = _a2[2];
    return { successes: successes, best: best, most: most };
  }
  function resolve(faces) {
    var steps = [];
    var reached = [];
    var asked = [];
    for (var _i = 0, _a2 = finished(walk2(faces)); _i < _a2.length; _i++) {
      var said = _a2[_i];
      if (said.verb === "say")
        steps.push(lineOf(said.id, said.named));
      else if (said.verb === "outcome") {
        var outcome = outcomeIn(said, asked.slice());
        for (var _b2 = 0, _c2 = said.target === null ? range(0, targets.length - 1) : [said.target]; _b2 < _c2.length; _b2++) {
          var target = _c2[_b2];
          var victim = reachedBy(outcome, target);
          var wounds = harmed(rules, victim, outcome.harm);
          reached.push(outcome);
          steps = steps.concat(fall(rules, targets[target], isEmpty(wounds) ? victim : copied(victim, wounds)));
        }
      } else if (said.verb !== "offer")
        asked.push([said.verb, said.id].concat(said.values));
    }
    var effects = gathered(parties, asked);
    return {
      outcome: reached[0].id,
      steps: whoOf(0) ? steps.concat(fall(rules, actor, applied(actor, 0, effects))) : steps,
      harms: reached.map(function(_a3) {
        var harm = _a3.harm;
        return copied(harm, {});
      }),
      outcomes: reached.map(function(_a3) {
        var id = _a3.id;
        return id;
      }),
      changes: effects.changes,
      statuses: effects.statuses
    };
  }
  function told(faces) {
    var _a2 = walk2(faces), said = _a2.said, sure = _a2.sure;
    return said.slice(0, sure).filter(function(_a3) {
      var verb = _a3.verb;
      return verb === "say";
    }).map(function(_a3) {
      var id = _a3.id, named = _a3.named;
      return lineOf(id, named);
    });
  }
  var chances = [];
  var possible = [];
  function chancesFor(target) {
    var _a2;
    (_a2 = chances[target]) !== null && _a2 !== void 0 ? _a2 : chances[target] = sortedBy(exactOrSampled(target), function(_a3) {
      var outcome = _a3.outcome;
      return severity(outcome);
    });
    return chances[target];
  }
  var margin = 0;
  function exactOrSampled(target) {
    try {
      return engine2.chances(block, inputs, target);
    } catch (thrown) {
      if (!isRulesError(thrown) || thrown.id !== "too-many-states")
        throw thrown;
      var sample = sampled(walk2, function(said, asked) {
        var _a2;
        return ((_a2 = said.target) !== null && _a2 !== void 0 ? _a2 : target) === target && outcomeIn(said, asked);
      });
      if (!sample)
        throw thrown;
      margin = Math.max(margin, sample.margin);
      return sample.chances;
    }
  }
  function outcomes(target) {
    var _a2;
    if (target === void 0) {
      target = 0;
    }
    (_a2 = possible[target]) !== null && _a2 !== void 0 ? _a2 : possible[target] = chancesFor(target).map(function(_a3) {
      var outcome = _a3.outcome, chance = _a3.chance;
      var id = outcome.id, size = outcome.size, harm = outcome.harm;
      return { id: id, size: size, harm: harm, chance: chance, putsOut: isPutOut(rules, reachedBy(outcome, target), harm) };
    });
    return possible[target];
  }
  function odds(target) {
    if (target === void 0) {
      target = 0;
    }
    var byId = {};
    for (var _i = 0, _a2 = chancesFor(target); _i < _a2.length; _i++) {
      var _b2 = _a2[_i], outcome = _b2.outcome, chance = _b2.chance;
      byId[outcome.id] = Number(field(byId, outcome.id)) + chance;
    }
    return byId;
  }
  return {
    rolls: opening.wanted,
    simultaneous: opening.said.some(function(_a2) {
      var verb = _a2.verb, id = _a2.id;
      return verb === "say" && id === rules.roles.simultaneous;
    }),
    more: function(faces) {
      return walk2(faces).wanted;
    },
    told: told,
    division: division,
    resolve: resolve,
    outcomes: outcomes,
    odds: odds,
    margin: function() {
      return margin;
    },
    putsOut: function(target) {
      return sum(outcomes(target).map(function(_a2) {
        var chance = _a2.chance, putsOut = _a2.putsOut;
        return putsOut ? chance : 0;
      }));
    }
  };
}
function outcomeIn(_a, asked) {
  var values = _a.values, named = _a.named, at = _a.at;
  try {
    return outcomeOf([values[0], values[1], asked], named);
  } catch (thrown) {
    throw placed(thrown, at);
  }
}
function severity(_a) {
  var id = _a.id, harm = _a.harm, size = _a.size;
  return [id === MISS ? 0 : 1, isEmpty(harm) ? 0 : 1, size];
}
function fall(rules, before, after) {
  var state = after === before ? "able" : condition(rules, after);
  return state === "able" ? [] : [{ id: state, values: { name: before.name } }];
}

// checks.js
function handedOut(dice) {
  return copied(present(dice), {});
}
function initiative(rules, character) {
  return handedOut(engineOf(rules).value("character.initiative_roll", character));
}
function checkOptions(rules) {
  return rules.check_options;
}
function check(rules, character, scores2, given) {
  var option = withDefaults(rules.check_options, given);
  return handedOut(engineOf(rules).value("character.check_roll", character, scores2, option));
}
function checkWalk(rules, thrown, faces, later) {
  if (!rules.program.blocks.check)
    return { said: [], wanted: [], sure: 0 };
  var walk2 = engineOf(rules).walk;
  var roll = walk2("check", { thrown: thrown }, {}).wanted[0];
  var byId = copied(later, {});
  facesByTerm(diceWith(thrown), faces).forEach(function(own, term) {
    if (roll && thrown.count)
      byId[term ? "".concat(roll.id, "-0-").concat(term) : roll.id] = own;
  });
  return walk2("check", { thrown: thrown }, byId);
}
function checkRolls(rules, thrown, faces, later) {
  return checkWalk(rules, thrown, faces, later).wanted;
}
function checked(rules, thrown, faces, later) {
  if (later === void 0) {
    later = {};
  }
  return finished(checkWalk(rules, thrown, faces, later)).map(function(_a) {
    var id = _a.id, named = _a.named;
    return lineOf(id, named);
  });
}
function total(thrown, faces) {
  var dice = diceWith(thrown);
  var own = facesByTerm(dice, faces);
  return sum(termsOf(dice).map(function(term, index) {
    return resultOf(term, own[index]).total;
  }));
}
function nextDice(id, thrown, faces) {
  if (faces === void 0) {
    faces = [];
  }
  var dice = diceWith(thrown);
  var own = facesByTerm(dice, faces);
  return termsOf(dice).reduce(function(found, term, index) {
    return found.length ? found : wantedOf(id, term, own[index], false);
  }, []);
}

// rounds.js
function inFight(rules, character, round, statuses) {
  var status = {};
  for (var _i = 0, _a = rules.statuses; _i < _a.length; _i++) {
    var id = _a[_i];
    status[id] = statuses.indexOf(id) >= 0;
  }
  return copied(character, { round: withDefaults(rules.round_fields, round), status: status });
}
function settings(rules, block, inputs) {
  var set = {};
  for (var _i = 0, _a = engineOf(rules).said(block, inputs); _i < _a.length; _i++) {
    var _b = _a[_i], id = _b.id, values = _b.values;
    set[id] = values[0];
  }
  return set;
}
function roundOptions(rules, attacker, defender, weapon) {
  var _a, _b;
  var set = settings(rules, "options in a round", { attacker: attacker, defender: defender, weapon: weapon || rules.bare_hands });
  for (var _i = 0, _c = Object.keys((_b = (_a = actionOf(rules, "attack")) === null || _a === void 0 ? void 0 : _a.unread) !== null && _b !== void 0 ? _b : {}); _i < _c.length; _i++) {
    var id = _c[_i];
    delete set[id];
  }
  return set;
}
function defended(rules, target, weapon, request) {
  var option = withDefaults(rules.options, request);
  return settings(rules, "on defending", { self: target, weapon: weapon || rules.bare_hands, option: option });
}
function leftInRound(rules, character) {
  try {
    var lines = engineOf(rules).said("left in a round", { self: character });
    return lines.map(function(_a) {
      var values = _a.values;
      return { id: values[0], value: values[1] };
    });
  } catch (thrown) {
    if (isRefusal(thrown))
      return { refusal: lineOf(thrown.refusal.id, thrown.refusal.values) };
    throw thrown;
  }
}
function statusesOf(rules, harm) {
  var lines = isEmpty(harm) ? [] : engineOf(rules).said("statuses of harm", { harm: harm });
  return lines.map(function(_a) {
    var _b, _c;
    var values = _a.values, named = _a.named;
    return {
      id: values[0],
      rounds: (_b = named.rounds) !== null && _b !== void 0 ? _b : null,
      minutes: (_c = named.minutes) !== null && _c !== void 0 ? _c : null
    };
  });
}

// sheet.js
function reach(rules, weapon) {
  return isTrue(engineOf(rules).value("carried weapons.ranged", weapon)) ? "ranged" : "melee";
}
function scores(rules, character) {
  var _a, _b;
  var _c = engineOf(rules), said = _c.said, value = _c.value;
  var found = nested(said("scores", { self: character }), {});
  (_a = found.initiative) !== null && _a !== void 0 ? _a : found.initiative = value("character.initiative_score", character);
  (_b = found.defence) !== null && _b !== void 0 ? _b : found.defence = {};
  found.weapons = character.weapons.map(function(weapon) {
    return nested(said("weapon scores", { self: character, weapon: weapon }), { id: weapon.entry.id });
  });
  return found;
}
function ownFields(rules, character) {
  var found = {};
  for (var _i = 0, _a = engineOf(rules).said("own fields", { self: character }); _i < _a.length; _i++) {
    var values = _a[_i].values;
    for (var _b = 0, _c = rules.own_fields; _b < _c.length; _b++) {
      var _d = _c[_b], id = _d.id, name = _d.name;
      if (id === values[0])
        found[name] = values[1];
    }
  }
  return found;
}
function flaws(rules, kind, subject) {
  return engineOf(rules).said("faults of ".concat(kind), { self: subject });
}
function nested(lines, found) {
  var _a;
  for (var _i = 0, lines_1 = lines; _i < lines_1.length; _i++) {
    var values = lines_1[_i].values;
    var _b = values.slice(-2), id = _b[0], value = _b[1];
    var owner = found;
    if (values.length > 2) {
      owner = (_a = field(found, values[0])) !== null && _a !== void 0 ? _a : {};
      found[values[0]] = owner;
    }
    owner[id] = value;
  }
  return found;
}
function strip(rules, character, weapon) {
  var lines = engineOf(rules).said("strip", { self: character, weapon: weapon });
  if (lines.some(function(_a) {
    var verb = _a.verb, values = _a.values;
    return verb === "assume" && !isTrue(values[0]);
  }))
    return [];
  return lines.filter(function(_a) {
    var verb = _a.verb;
    return verb === "row";
  }).map(function(_a) {
    var values = _a.values;
    return values.reduce(function(cells, value) {
      return cells.concat(value);
    }, []);
  }).map(function(cells) {
    return cells.slice(1).map(function(cell) {
      return typeof cell === "number" ? cell : "";
    });
  });
}

// index.js
var engine = {
  actionOf: actionOf,
  actionsWith: actionsWith,
  applied: applied,
  attack: attack,
  check: check,
  checked: checked,
  checkOptions: checkOptions,
  checkRolls: checkRolls,
  condition: condition,
  defended: defended,
  diceText: diceText,
  facesOf: facesOf,
  faultText: faultText,
  fill: fill,
  flaws: flaws,
  harmed: harmed,
  healed: healed,
  health: health,
  inFight: inFight,
  initiative: initiative,
  isRulesError: isRulesError,
  isSecret: isSecret,
  leftInRound: leftInRound,
  mostDice: mostDice,
  nextDice: nextDice,
  ownFields: ownFields,
  reach: reach,
  roundOptions: roundOptions,
  scores: scores,
  statusesOf: statusesOf,
  shifted: shifted,
  storedDice: storedDice,
  strip: strip,
  termsOf: termsOf,
  toggled: toggled,
  total: total,
  track: track
};

// bundle.js
VttResolver = engine;
})();
