# One search feeds every output.
grid: {generator: city, size: 12}
video: {duration: 4s, size: 640x360}
outputs: [race.mp4, race.webm, race.gif, race.webp, "frames/{frame}.png", race.trace.jsonl]
