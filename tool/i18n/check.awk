# Lists the faults of a merged .po file, and fails if it has any. Run by the script `catalogs`.

function fault(what, pattern) {
  print file ": " what ": " pattern
  faults++
}

# The numbers in a text's {N} and {N:form} placeholders, in order and each once.
function placeholders(text, with_count,    seen, list, n, form) {
  while (match(text, /[{][0-9]+(:[^}]*)?[}]/)) {
    form = substr(text, RSTART + 1, RLENGTH - 2)
    seen[form + 0] = 1
    if (form ~ /:/ && form !~ /:(of|symbol|title)$/) list = list " " form
    text = substr(text, RSTART + RLENGTH)
  }
  if (with_count) seen[0] = 1
  for (n = 0; n < 100; n++) if (n in seen) list = list " " n
  return list
}

function check_entry(    id, counted, wanted, n, text, one_count) {
  id = field["msgid"]
  counted = "msgid_plural" in field
  if (id == "") return
  if (fuzzy) return fault("fuzzy", id)
  wanted = placeholders(counted ? field["msgid_plural"] : id, counted)
  for (n = 0; n < (counted ? forms : 1); n++) {
    text = field[counted ? "msgstr[" n "]" : "msgstr"]
    if (text == "") return fault("missing", id)
    if (text ~ /^[^{.:]*[|]/) return fault("the context before | must be left out", id)
    # A form that serves one count only may spell it out: Polish 1, Welsh 0, 1, 2, 3 and 6.
    one_count = counted && (n == 0 || (forms == 6 && n < 5) || field["msgid_plural"] !~ /[{]0[}]/)
    if (placeholders(text, one_count) != wanted) return fault("the placeholders differ", id)
  }
}

function end_entry() {
  check_entry()
  split("", field)
  fuzzy = 0
}

/nplurals=/ && !forms { forms = substr($0, index($0, "nplurals=") + 9) + 0 }
/^#~ msgid "/ { fault("obsolete", substr($0, 11, length($0) - 11)) }
/^#,.*fuzzy/ { fuzzy = 1 }
/^msg/ { key = $1 }
/^(msg|")/ { field[key] = field[key] substr($0, index($0, "\"") + 1, length($0) - index($0, "\"") - 1) }
/^$/ { end_entry() }
END {
  end_entry()
  if (faults) print file ": " faults " to mend; `tool/i18n/catalogs update` lists new patterns and drops old ones"
  exit faults > 0
}
