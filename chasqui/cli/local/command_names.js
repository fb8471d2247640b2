// Added to simcord's scripts, which know commands only in English. NAMES has the reader's language first.
function localName(name, names = NAMES[0]) {
  return name.replace(/[a-z]+/g, (word) => names[word] ?? word);
}

function translateCatalog(catalog) {
  for (const entry of catalog.entries ?? []) {
    entry.aliases = NAMES.map((names) => localName(entry.invocation, names));
    entry.invocation = entry.aliases[0];
    for (const each of [entry, ...entry.options]) each.description = TEXTS[each.description] ?? each.description;
    for (const choice of entry.options.flatMap((option) => option.choices)) {
      choice.name = TEXTS[choice.name] ?? choice.name;
    }
  }
  return catalog;
}
