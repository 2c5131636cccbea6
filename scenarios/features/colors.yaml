# A theme with colours of your own and a footer.
grid: {generator: city}
look:
  theme: light
  colors: {path: "#d81b60"}
  gradient: ["#b3e5fc", "#1a237e"]
  footer: CS 188 · Week 2
