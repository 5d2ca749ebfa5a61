// Erosion of a height map held in a struct, with checked indexing and mem::swap between steps.
use std::time::Instant;

pub struct Terrain {
    width: usize,
    height: usize,
    level: Vec<f32>,
    next: Vec<f32>,
}

impl Terrain {
    fn at(&self, x: usize, y: usize) -> f32 {
        self.level[y * self.width + x]
    }
}

#[inline(never)]
#[no_mangle]
pub fn erode(terrain: &mut Terrain, steps: usize) {
    for _ in 0..steps {
        for y in 1..terrain.height - 1 {
            for x in 1..terrain.width - 1 {
                let here = terrain.at(x, y);
                let across = terrain.at(x - 1, y).min(terrain.at(x + 1, y));
                let along = terrain.at(x, y - 1).min(terrain.at(x, y + 1));
                let slope = (here - across.min(along)).max(0.0);
                terrain.next[y * terrain.width + x] = here - 0.05 * slope;
            }
        }
        std::mem::swap(&mut terrain.level, &mut terrain.next);
    }
}

fn main() {
    let height = size_argument(1200);
    let width = height + 7;
    let level = random_values(width * height, 1);
    let mut terrain = Terrain { width, height, next: level.clone(), level };

    let start = Instant::now();
    erode(&mut terrain, height / 8 + 3);
    eprintln!("seconds {:.6}", start.elapsed().as_secs_f64());

    print_hash("level", &terrain.level);
}

fn size_argument(otherwise: usize) -> usize {
    std::env::args().nth(1).map_or(otherwise, |text| text.parse().expect("a size"))
}

fn random_values(count: usize, mut seed: u32) -> Vec<f32> {
    (0..count)
        .map(|_| {
            seed = seed.wrapping_mul(1664525).wrapping_add(1013904223);
            ((seed >> 8) % 2001) as f32 / 1000.0 - 1.0
        })
        .collect()
}

fn print_hash(name: &str, values: &[f32]) {
    let bytes = values.iter().flat_map(|value| value.to_le_bytes());
    let hash = bytes.fold(14695981039346656037u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(1099511628211)
    });
    println!("{name} {hash:016x}");
}
