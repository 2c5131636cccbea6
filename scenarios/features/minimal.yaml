# A world is a whole scenario: four searches, an MP4 and a trace.
grid: {generator: city}
