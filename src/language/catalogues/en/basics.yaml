# The language's codes, of two letters and of three (ISO 639), for pages, tracks and the voice.
language.code: "en"
language.track_code: "eng"
number.decimal_mark: "."
number.thousands_mark: ","
# The numbers that take the first form of {count|move|moves}, those that take a second of three,
# and exceptions that take the last. *1 is any number that ends in 1.
number.one: "1"
number.few: ""
number.many: ""
list.more: "{first}, {last}"
list.and: "{first} and {last}"
list.or: "{first} or {last}"
