# Cards with formulas and with a picture.
look: {math: true}
scenes:
  - show: card
    title: 'Breadth first takes $O(b^d)$'
    text: |
      From both ends it takes $O(b^{d/2})$.
      A* orders by $f(n) = g(n) + h(n)$, and is optimal if $h(n) \le h^*(n)$.
  - {show: card, title: A maze is a tree, text: One path joins any two rooms., picture: labyrinth.png}
outputs: ["card-{scene}.png"]
