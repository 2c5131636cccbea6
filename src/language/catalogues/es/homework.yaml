# Sheets for a class, and short exam questions.
exam.task: "Ejecuta {label}. Indica el orden de expansión, el camino y su coste."
exam.order: "Orden de expansión"
exam.path: "Camino"
exam.moves: "Fichas movidas"
exam.cost: "Coste"
worksheet.key_of: "Solución para {student}"
