// From the sheet's attributes to a character. A record is a character whose gear goes by id, as in a paste file.
function find(items, key, value) {
  return items.filter(function (item) { return item[key] === value; })[0];
}

function numberOf(text, field) {
  var number = parseInt(text, 10);
  return isNaN(number) ? field.usual : Math.min(field.high, Math.max(field.low, number));
}

function attrsOf(list) {
  return list.map(function (field) { return field.attr; });
}

function rowAttr(section, row, attr) {
  return "repeating_" + section + "_" + row + "_" + attr;
}

// What the player fills in: lone attributes, and those of a row by section.
var INPUTS = ["character_name", "secret"].concat(attrsOf(fields.numbers), attrsOf(fields.extra), attrsOf(fields.picks)), SECTIONS = {};
fields.tallies.forEach(function (tally) { INPUTS = INPUTS.concat(attrsOf(tally.levels)); });
fields.groups.forEach(function (group) {
  INPUTS = INPUTS.concat(attrsOf(group.scores));
  if (group.section) SECTIONS[group.section] = ["name", "score"];
});
fields.gear.forEach(function (gear) { SECTIONS[gear.section] = ["entry", "own"].concat(attrsOf(gear.numbers)); });

function readSheet(done) {
  var names = INPUTS.concat(attrsOf(fields.options), attrsOf(fields.checkOptions), [fields.second.attr, "vtt-whisper", "vtt-undo", "paste"]), rows = {};
  (function next(sections) {
    if (!sections.length) return getAttrs(names, function (values) { done(values, rows); });
    getSectionIDs("repeating_" + sections[0], function (ids) {
      rows[sections[0]] = ids;
      ids.forEach(function (row) {
        SECTIONS[sections[0]].forEach(function (attr) { names.push(rowAttr(sections[0], row, attr)); });
      });
      next(sections.slice(1));
    });
  })(Object.keys(SECTIONS));
}

function itemOf(gear, row, values) {
  var key = values[rowAttr(gear.section, row, "entry")], own = values[rowAttr(gear.section, row, "own")];
  var choice = find(gear.choices, "key", key), item = { row: row };
  if (choice) item.id = choice.id;
  else if (key === "own" && own) item.entry = JSON.parse(own);
  else return null;
  gear.numbers.forEach(function (field) { item[field.id] = numberOf(values[rowAttr(gear.section, row, field.attr)], field); });
  return item;
}

// Free scores are left out: no rule of combat reads them.
function recordOf(values, rows) {
  var record = { name: values.character_name || "?", secret: String(values.secret) === "1" };
  fields.numbers.forEach(function (field) { record[field.id] = numberOf(values[field.attr], field); });
  record.extra = {};
  fields.extra.forEach(function (field) { record.extra[field.id] = String(numberOf(values[field.attr], field)); });
  fields.picks.forEach(function (field) {
    var text = values[field.attr];
    record[field.id] = field.kind === "flag" ? String(text) === "1" : (find(field.choices, "key", text) || { id: field.usual }).id;
  });
  fields.groups.forEach(function (group) {
    record[group.id] = {};
    group.scores.forEach(function (score) {
      if (!isNaN(parseInt(values[score.attr], 10))) record[group.id][score.id] = numberOf(values[score.attr], score);
    });
  });
  fields.tallies.forEach(function (tally) {
    record[tally.id] = [];
    tally.levels.forEach(function (level) {
      for (var left = numberOf(values[level.attr], level); left > 0; left--) record[tally.id].push(level.id);
    });
  });
  fields.gear.forEach(function (gear) {
    record[gear.id] = rows[gear.section].map(function (row) { return itemOf(gear, row, values); }).filter(Boolean);
  });
  return record;
}

function characterOf(record) {
  var character = JSON.parse(JSON.stringify(record));
  fields.gear.forEach(function (gear) {
    // A file from before the game had this kind lacks it.
    character[gear.id] = character[gear.id] || [];
    character[gear.id].forEach(function (item) {
      item.entry = item.entry || find(SHEET.gear[gear.id], "id", item.id);
      if (!item.entry) throw { unknown: String(item.id) };
    });
  });
  return character;
}

// A worker cannot read another sheet, so a target's record travels in a roll's label, as letters and digits.
function packed(record) {
  return JSON.stringify(record).replace(/[^A-Za-y0-9]/g, function (letter) { return "z" + letter.charCodeAt(0).toString(16) + "z"; });
}

function unpacked(text) {
  return JSON.parse(text.replace(/z([0-9a-f]+)z/g, function (whole, code) { return String.fromCharCode(parseInt(code, 16)); }));
}
