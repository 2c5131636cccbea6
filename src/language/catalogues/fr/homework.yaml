# Sheets for a class, and short exam questions.
exam.task: "Exécutez {label}. Donnez l’ordre des développements, le chemin et son coût."
exam.order: "Ordre des développements"
exam.path: "Chemin"
exam.moves: "Tuiles déplacées"
exam.cost: "Coût"
worksheet.key_of: "Corrigé pour {student}"
