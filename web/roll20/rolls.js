// The buttons. Roll20 throws the dice, and the resolver reads them.
function card(values, title) {
  return (String(values["vtt-whisper"]) === "1" ? "/w gm " : "") + "&{template:vtt} {{title=" + title + "}}";
}

function tell(heading, message) {
  startRoll(heading + " {{message=" + message + "}}", function (roll) { finishRoll(roll.rollId, {}); });
}

// Throws the first roll that `more(faces)` gives, out of chat, until there is none: a later one may not be needed.
// The card comes last, since Roll20 waits only a few seconds for a roll to be finished.
// `turn(faces)`, if given, is the number for the turn tracker, which takes a roll's own result and not the text shown for it.
function throwDice(heading, more, explain, turn, question) {
  var faces = Object.create(null);
  (function next() {
    var needed, steps, result = "0";
    try {
      needed = more(faces)[0];
      if (!needed) steps = explain(faces).join("\n");
      if (!needed && turn) result = turn(faces) + " &{tracker}";
    } catch (error) {
      return tell(heading, faultOf(error));
    }
    if (!needed) return startRoll(heading + " {{steps=[[" + result + "]]}}", function (roll) { finishRoll(roll.rollId, { steps: steps }); });
    var isChoice = needed.form === "choice";
    startRoll("!{{dice=[[" + (isChoice ? question(needed, faces) : needed.count + "d" + (needed.form === "fudge" ? "F" : needed.sides)) + "]]}}", function (roll) {
      faces[needed.id] = isChoice ? [roll.results.dice.result] : (faces[needed.id] || []).concat(roll.results.dice.dice);
      finishRoll(roll.rollId, {});
      next();
    });
  })();
}

function answerOf(option, text) {
  if (option.kind === "flag") return String(text) === "1" ? option.entry || true : null;
  if (option.kind === "menu") return (find(option.choices, "key", text) || { id: null }).id;
  if (option.kind === "integer") return numberOf(text, option);
  return (String(text || "").match(/\d+/g) || []).map(function (part) { return numberOf(part, option); });
}

function requestOf(options, values) {
  var request = {};
  options.forEach(function (option) {
    var answer = answerOf(option, values[option.attr]);
    if (answer !== null) request[option.id] = option.many ? (request[option.id] || []).concat(answer) : answer;
  });
  return request;
}

// Calls back with null where the token has no such sheet. The leading "!" keeps the roll out of chat.
// docs/contributing/tabletop-checks.md gives the sources for reading a target's attribute from a roll's label.
function askTarget(done) {
  startRoll("!{{target=[[0[@{target|vtt_profile}]]]}}", function (roll) {
    var target, profile;
    try {
      profile = /\[(\w+)\]/.exec(roll.results.target.expression)[1];
      target = characterOf(unpacked(profile));
    } catch (fault) {
      target = null;
    }
    finishRoll(roll.rollId, {});
    done(target, profile);
  });
}

on("clicked:initiative", function () {
  readSheet(function (values, rows) {
    var character = characterOf(recordOf(values, rows));
    function more(faces) {
      return api.nextDice("initiative", api.initiative(rules, character), faces.initiative);
    }
    throwDice(card(values, chatText(character.name)), more, function (faces) {
      var thrown = api.initiative(rules, character), rolled = faces.initiative || [];
      return [say("roll20.initiative", { total: api.total(thrown, rolled), faces: rolled })];
    }, function (faces) { return api.total(api.initiative(rules, character), faces.initiative || []); });
  });
});

function scoreOf(field, values) {
  return { id: field.id, value: numberOf(values[field.attr], field) || 0, label: SHEET.scoreNames[language()][field.label] };
}

// Rolls the score that `firstOf(values, rows)` gives, plus the one in the menu.
function check(firstOf) {
  readSheet(function (values, rows) {
    var character = characterOf(recordOf(values, rows)), first = firstOf(values, rows), thrown;
    if (!first) return tell(card(values, chatText(character.name)), say("roll20.no-score"));
    var second = find(fields.rollables, "key", values[fields.second.attr]);
    var scores = second ? [first, scoreOf(second, values)] : [first];
    var labels = scores.map(function (score) { return score.label; }).join(" + ");
    var heading = card(values, say("live.check-of", { name: character.name, scores: labels }));
    try {
      var picked = scores.map(function (score) { return { id: score.id, value: score.value }; });
      thrown = api.check(rules, character, picked, requestOf(fields.checkOptions, values));
    } catch (error) {
      return tell(heading, faultOf(error));
    }
    // The game names its later rolls as it likes, but none is nameless.
    function more(faces) {
      var own = api.nextDice("", thrown, faces[""]);
      return own.length ? own : api.checkRolls(rules, thrown, faces[""] || [], faces);
    }
    throwDice(heading, more, function (faces) {
      return api.checked(rules, thrown, faces[""] || [], faces).map(function (line) { return say("steps." + line.id, line.values); });
    });
  });
}

fields.rollables.forEach(function (field) {
  on("clicked:roll-" + field.key, function () {
    check(function (values) { return scoreOf(field, values); });
  });
});

fields.groups.forEach(function (group) {
  if (!group.section) return;
  on("clicked:repeating_" + group.section + ":roll", function (event) {
    var source = event.sourceAttribute.toLowerCase();
    check(function (values, rows) {
      var row = rows[group.section].filter(function (id) { return source === rowAttr(group.section, id, "roll").toLowerCase(); })[0];
      var name = String(values[rowAttr(group.section, row, "name")] || "").trim();
      return name && { id: name, value: numberOf(values[rowAttr(group.section, row, "score")], group) || 0, label: name };
    });
  });
});

function clear(options) {
  var changes = {};
  options.forEach(function (option) { changes[option.attr] = option.kind === "flag" ? "0" : ""; });
  setAttrs(changes, { silent: true });
}

on("clicked:reset", function () { clear(fields.options); });
on("clicked:reset-check", function () { clear(fields.checkOptions.concat(fields.second)); });
