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
number.percent: "{number}%"
number.share: "{part} of {whole}"
# Thousands, millions and so on, where room is short.
number.thousands: "{number}k"
number.millions: "{number}M"
number.billions: "{number}G"
number.trillions: "{number}T"
# A noun is cell, board or node, by the kind of world.
node.name: "{noun|cell=cell|board=board|node} {label}"
node.cell_count: "{count} {count|cell|cells}"
node.board_count: "{count} {count|board|boards}"
node.count: "{count} {count|node|nodes}"
node.junction: "a junction"
unit.metres: "{number} m"
unit.kilometres: "{number} km"
unit.seconds: "{number} s"
unit.minutes: "{number} min"
# What a {figure} in a cue gives where there is none, and the name of a chapter without a title.
figure.none: "none"
chapter.scene: "Scene {number}"
