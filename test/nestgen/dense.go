package nestgen

// dense visits whole arrays in the order of their elements, so that its loops can be
// coalesced, unless one of the extras tells them apart.
func (b *builder) dense() []*stmt {
	b.layout = pick(b.rng, flat, vla, vla)
	grid := b.interior(pick(b.rng, 2, 2, 3), 0)
	to, from := grid.near(b.array(len(grid)), nil), b.data(grid.near(b.input(len(grid)), nil))
	if b.chance(25) {
		last := grid[len(grid)-1].counter
		from = add(from, pick(b.rng, b.data(last), b.read(b.input(1), last)))
	}
	body := update(pick(b.rng, to, to, b.result(b.elem)), opAdd, from)
	if b.chance(40) {
		body = b.all(b.counter(), b.steps, body, assign(to, scaled(to, 0.5)))
	}
	return b.within(grid, body)
}
