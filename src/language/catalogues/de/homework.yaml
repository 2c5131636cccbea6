# Sheets for a class, and short exam questions.
exam.task: "Führen Sie {label} aus. Geben Sie die Reihenfolge der Expansionen, den Weg und seine Kosten an."
exam.order: "Reihenfolge der Expansionen"
exam.path: "Weg"
exam.moves: "Verschobene Steine"
exam.cost: "Kosten"
worksheet.key_of: "Lösung für {student}"
