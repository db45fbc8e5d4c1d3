// The attack and the game's other actions. A sheet cannot write to another, so only the actor's own changes are made.

function titleOf(action, actor, target, item) {
  if (action === "attack") return say("ui.versus", { attacker: actor.name, defender: target.name, weapon: item.entry.names });
  var title = { actor: actor.name, action: say("action-names." + action), item: item && item.entry.names };
  var text = say(item ? "ui.acts-with" : "ui.acts", title);
  return target === actor ? text : say("ui.on-target", { title: text, targets: target.name });
}

function wordFor(group, id) {
  return SHEET.words[language()][group + "." + id] ? say(group + "." + id) : chatText(id);
}

function answerText(answer) {
  if (typeof answer === "boolean") return say(answer ? "answers.yes" : "answers.no");
  return typeof answer === "string" ? wordFor("answers", answer) : String(safeValue(answer));
}

// The usual answer comes first. Its dice have not been shown yet, so the question tells them.
function questionOf(choice, lines, name) {
  var answers = choice.choices.map(function (answer, index) { return chatText(answerText(answer)) + "," + (index + 1); });
  var asked = lines.concat(name + " \u00b7 " + wordFor("questions", choice.id)).join(" ");
  return "?{" + [chatText(asked)].concat(answers.splice(choice.usual - 1, 1), answers).join("|") + "}";
}

function effectLines(parties, result) {
  var changes = result.changes.map(function (change) {
    var who = parties[change.who], isOthers = who !== parties[0];
    var name = who.name + (change.kind && !isOthers ? " \u00b7 " + who[change.kind][change.position].entry.names[language()] : "");
    var values = { name: name, field: say("fields." + change.field), before: answerText(change.before), after: answerText(change.after) };
    if (!isOthers || typeof change.after !== "number") return say("ui.changed", values);
    return say("roll20.to-change", { name: name, field: values.field, by: change.after - change.before });
  });
  return changes.concat(result.statuses.map(function (status) {
    return say(status.isGiven ? "ui.status-given" : "ui.status-ended", { name: parties[status.who].name, status: say("statuses." + status.id) });
  }));
}

// The attributes that hold what play may change.
function playedAttrs(character) {
  var attrs = {};
  fields.numbers.forEach(function (field) { attrs[field.attr] = character[field.id]; });
  fields.picks.forEach(function (field) { attrs[field.attr] = field.kind === "flag" ? Number(character[field.id]) : character[field.id]; });
  fields.tallies.forEach(function (tally) {
    tally.levels.forEach(function (level) {
      attrs[level.attr] = character[tally.id].filter(function (id) { return id === level.id; }).length;
    });
  });
  fields.gear.forEach(function (gear) {
    character[gear.id].forEach(function (item) {
      gear.numbers.forEach(function (field) { attrs[rowAttr(gear.section, item.row, field.attr)] = Number(item[field.id]); });
    });
  });
  return attrs;
}

function pay(actor, result, isOnSelf) {
  var after = api.applied(actor, 0, result), wounds = isOnSelf ? api.harmed(rules, after, result.harms[0]) : {};
  after = JSON.parse(JSON.stringify(after));
  Object.keys(wounds).forEach(function (key) { after[key] = wounds[key]; });
  var old = playedAttrs(actor), now = playedAttrs(after), changes = {}, made = {};
  Object.keys(now).forEach(function (attr) {
    if (now[attr] === old[attr]) return;
    changes[attr] = now[attr];
    made[attr] = [old[attr], now[attr]];
  });
  if (!Object.keys(made).length) return;
  changes["vtt-undo"] = JSON.stringify(made);
  setAttrs(changes, { silent: true }, refresh);
}

on("clicked:undo", function () {
  readSheet(function (values, rows) {
    var made = JSON.parse(values["vtt-undo"] || "{}"), now = playedAttrs(characterOf(recordOf(values, rows))), changes = { "vtt-undo": "" };
    Object.keys(made).forEach(function (attr) {
      if (attr in now) changes[attr] = api.shifted(now[attr], made[attr][1], made[attr][0]);
    });
    setAttrs(changes, { silent: true }, refresh);
  });
});

function act(action, itemOf) {
  readSheet(function (values, rows) {
    var record = recordOf(values, rows), actor = characterOf(record), item = itemOf ? itemOf(actor) : null, defined = api.actionOf(rules, action);
    if (itemOf && !item) return tell(card(values, chatText(actor.name)), say(action === "attack" ? "roll20.no-weapon" : "roll20.no-entry"));

    function against(target) {
      var heading = card(values, titleOf(action, actor, target, item)), ready;
      try {
        ready = api.attack(rules, { action: action, attacker: actor, defender: target, weapon: item, request: defined && requestOf(fields.options, values) });
      } catch (error) {
        return tell(heading, faultOf(error));
      }
      if (ready.refusal) return tell(heading, say("refusals." + ready.refusal.id, ready.refusal.values));
      function worded(lines) {
        return lines
          .filter(function (line) { return !(target !== actor && target.secret && api.isSecret(rules, line)); })
          .map(function (line) { return say("steps." + line.id, line.values); });
      }
      throwDice(heading, ready.more, function (faces) {
        var result = ready.resolve(faces);
        pay(actor, result, target === actor);
        return worded(result.steps).concat(effectLines([actor, target], result));
      }, null, function (choice, faces) {
        return questionOf(choice, worded(ready.told(faces)), (choice.isDefenders ? target : actor).name);
      });
    }

    if (!defined || defined.targets === "none") return against(actor);
    askTarget(function (target, profile) {
      if (!target) return tell(card(values, chatText(actor.name)), say("roll20.no-target"));
      against(action !== "attack" && profile === packed(profileOf(record)) ? actor : target);
    });
  });
}

function onRow(gear, button, action) {
  on("clicked:repeating_" + gear.section + ":" + button, function (event) {
    // Roll20 does not keep the case of a row's id.
    var source = event.sourceAttribute.toLowerCase();
    act(action, function (actor) {
      return actor[gear.id].filter(function (item) { return source === rowAttr(gear.section, item.row, button).toLowerCase(); })[0];
    });
  });
}

onRow(find(fields.gear, "id", "weapons"), "attack", "attack");
fields.gear.forEach(function (gear) {
  gear.actions.forEach(function (action) { onRow(gear, action.button, action.id); });
});
fields.actions.forEach(function (action) {
  on("clicked:" + action.button, function () { act(action.id); });
});
on("clicked:unarmed", function () {
  act("attack", function (actor) { return find(actor.weapons, "id", rules.bare_hands.id) || rules.bare_hands; });
});
