# Sheets for a class, and short exam questions.
exam.task: "Führe {label} aus. Gib die Reihenfolge der Expansionen, den Weg und seine Kosten an."
exam.order: "Reihenfolge der Expansionen"
exam.path: "Weg"
exam.moves: "Verschobene Steine"
exam.cost: "Kosten"
worksheet.key_of: "Lösung für {student}"
