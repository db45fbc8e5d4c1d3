// Replaces the character with a pasted one. Nothing changes until the whole of it has been read.
function pastedAttrs(record) {
  var changes = { character_name: chatText(record.name), concept: record.concept || "", notes: record.notes || "" };

  function addRow(section, row) {
    var id = generateRowID();
    // Roll20 can give the same id twice in a row.
    while (rowAttr(section, id, SECTIONS[section][0]) in changes) id = generateRowID();
    Object.keys(row).forEach(function (attr) { changes[rowAttr(section, id, attr)] = row[attr]; });
  }

  function cell(value) { return typeof value === "number" ? value : ""; }

  fields.numbers.forEach(function (field) { changes[field.attr] = cell(record[field.id]); });
  fields.extra.forEach(function (field) { changes[field.attr] = (record.extra || {})[field.id] || ""; });
  fields.picks.forEach(function (field) {
    var value = record[field.id];
    if (value && field.choices && !find(field.choices, "id", value)) throw { unknown: String(value) };
    changes[field.attr] = field.kind === "flag" ? (value ? "1" : "0") : value || "";
  });
  fields.groups.forEach(function (group) {
    // A file from before the game had this group lacks it.
    var scores = group.id in record ? record[group.id] : {};
    group.scores.forEach(function (score) { changes[score.attr] = cell(scores[score.id]); });
    Object.keys(scores).forEach(function (name) {
      if (group.section && !find(group.scores, "id", name)) addRow(group.section, { name: name, score: cell(scores[name]) });
    });
  });
  fields.tallies.forEach(function (tally) {
    tally.levels.forEach(function (level) {
      changes[level.attr] = record[tally.id].filter(function (id) { return id === level.id; }).length;
    });
  });
  fields.gear.forEach(function (gear) {
    (record[gear.id] || []).forEach(function (item) {
      if (item.entry && !item.entry.names) throw new TypeError("an item has no name");
      var row = item.entry ? { entry: "own", own: JSON.stringify(item.entry) } : { entry: find(gear.choices, "id", item.id).key };
      gear.numbers.forEach(function (field) { row[field.attr] = cell(item[field.id] === true ? 1 : item[field.id]); });
      addRow(gear.section, row);
    });
  });
  return changes;
}

on("clicked:import", function () {
  readSheet(function (values, rows) {
    var changes;
    try {
      var record = JSON.parse(values.paste);
      if (record.game !== SHEET.game || typeof record.name !== "string") throw new TypeError("not a character of the game");
      try {
        api.scores(rules, characterOf(record));
      } catch (fault) {
        // A value is absent from gear that the resolver cannot read. Any other fault is the rules', and the sheet shows it.
        if (!api.isRulesError(fault) || fault.id === "nothing") throw fault;
      }
      changes = pastedAttrs(record);
    } catch (fault) {
      return setAttrs({ status: fault.unknown ? say("roll20.unknown", { id: fault.unknown }) : say("roll20.unreadable") });
    }
    Object.keys(rows).forEach(function (section) {
      rows[section].forEach(function (row) { removeRepeatingRow("repeating_" + section + "_" + row); });
    });
    changes.paste = "";
    changes.status = say("roll20.imported");
    setAttrs(changes, { silent: true }, refresh);
  });
});
