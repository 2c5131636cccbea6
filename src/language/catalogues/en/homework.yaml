# Sheets for a class, and short exam questions.
exam.task: "Carry out {label}. Give the order of expansion, the path and its cost."
exam.order: "Order of expansion"
exam.path: "Path"
exam.moves: "Tiles moved"
exam.cost: "Cost"
worksheet.key_of: "Answer key for {student}"
