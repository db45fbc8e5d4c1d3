// Keeps the derived scores, and the profile that attackers read, up to date.
function scoreAt(scores, path) {
  var score = path.reduce(function (value, key) { return value && value[key]; }, scores);
  return score === null || score === undefined ? "" : score;
}

// What attackers read: the figures that the rules name, and nothing that describes an item.
function profileOf(record) {
  function figures(values, more) {
    var kept = {};
    Object.keys(values).forEach(function (key) { if (SHEET.named.concat(more).indexOf(key) >= 0) kept[key] = values[key]; });
    return kept;
  }
  var profile = figures(record, ["name", "secret", "extra"].concat(fields.groups.map(function (group) { return group.id; })));
  fields.groups.forEach(function (group) { profile[group.id] = figures(record[group.id], []); });
  fields.gear.forEach(function (gear) {
    profile[gear.id] = record[gear.id].map(function (item) {
      var copy = JSON.parse(JSON.stringify(item));
      if (copy.entry) {
        copy.entry = figures(copy.entry, []);
        ["notes", "extra", "picture"].forEach(function (key) { delete copy.entry[key]; });
        copy.entry.id = copy.entry.name = "?";
        copy.entry.names = { en: "?", fr: "?" };
      }
      return copy;
    });
  });
  return profile;
}

function refresh() {
  readSheet(function (values, rows) {
    var record = recordOf(values, rows), character = characterOf(record), scores = null;
    var changes = { vtt_profile: packed(profileOf(record)), condition: "", fault: "", "vtt-health": "", "vtt-health_max": "" };
    try {
      changes.condition = say("conditions." + api.condition(rules, character));
      var health = api.health(rules, character);
      changes["vtt-health"] = health.value;
      changes["vtt-health_max"] = health.max;
      scores = api.scores(rules, character);
    } catch (error) {
      changes.fault = faultOf(error);
    }
    fields.derived.forEach(function (group) {
      group.scores.forEach(function (field) {
        changes[field.attr] = scoreAt(scores, field.path);
      });
    });
    fields.gear.forEach(function (gear) {
      rows[gear.section].forEach(function (row) {
        var item = find(character[gear.id], "row", row), position = character[gear.id].indexOf(item);
        changes[rowAttr(gear.section, row, "label")] = item && !item.id ? chatText(item.entry.names[language()]) + (item.entry.source === "stock" ? "" : " †") : "";
        gear.derived.forEach(function (field) {
          changes[rowAttr(gear.section, row, field.attr)] = scoreAt(scores, [gear.id, position, field.id]);
        });
      });
    });
    setAttrs(changes, { silent: true });
  });
}

// Health follows from the wounds, so a number typed in a token's bar is put back.
on(["sheet:opened", "change:vtt-health"].concat(
  INPUTS.map(function (attr) { return "change:" + attr; }),
  fields.gear.map(function (gear) { return "change:repeating_" + gear.section + " remove:repeating_" + gear.section; })
).join(" "), refresh);
