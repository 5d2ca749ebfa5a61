package tune

// A move changes one choice in a nest's settings.
type move func(Settings) Settings

// moves returns the changes to try, those that tend to matter most first. Many
// have no effect on a given nest, which shows before anything is compiled.
func moves() []move {
	var all []move
	for choice := 1; choice <= 3; choice++ {
		// The sizes that suited one plan say little about another.
		all = append(all, func(Settings) Settings { return Settings{Choice: choice} })
	}
	for _, tile := range [][2]int{{4, 2}, {6, 2}, {4, 3}, {8, 3}, {6, 4}, {4, 4}, {8, 2}, {2, 4}, {12, 2}, {8, 1}, {2, 2}, {1, 4}} {
		all = append(all, func(s Settings) Settings { s.Rows, s.Vectors = tile[0], tile[1]; return s })
	}
	vary := func(field func(*Settings) *int, values ...int) {
		for _, value := range values {
			all = append(all, func(s Settings) Settings { *field(&s) = value; return s })
		}
	}
	vary(func(s *Settings) *int { return &s.Steps }, 4, 8, 16, 32, 64)
	vary(func(s *Settings) *int { return &s.Depth }, 32, 64, 128, 256, 512)
	vary(func(s *Settings) *int { return &s.Width }, 96, 192, 384, 768, 1536, 6144)
	vary(func(s *Settings) *int { return &s.Height }, 24, 48, 96, 192, 768)
	return all
}
