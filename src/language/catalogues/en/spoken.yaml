# How the voice says a cell and a unit.
speech.cell: "cell"
speech.metres: "{number|metre|metres}"
speech.kilometres: "{number|kilometre|kilometres}"
speech.seconds: "{number|second|seconds}"
speech.minutes: "{number|minute|minutes}"
# The two words after an equation, where it is the subject of a sentence: "f = 6 is the lowest".
speech.after_equation: "{words|is the=, which is the|is within=, which is within|is over=, which is over}"
