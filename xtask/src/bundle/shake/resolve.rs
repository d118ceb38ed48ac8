//! What a path means in a module.

use super::index::{Index, Kind, Module};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Module(usize),
    Part(usize),
}

/// What a path leads to. With no target it leads out of the program, or is a local name.
#[derive(Default)]
pub struct Meaning {
    pub targets: Vec<Target>,
    /// How many of its segments name modules on the way.
    pub qualifiers: usize,
    /// The imports that it passes through.
    pub imports: Vec<usize>,
}

impl Index {
    fn module_at(&self, path: &[String]) -> Option<usize> {
        self.modules.iter().position(|module| module.path == path)
    }

    /// What `path` means when it is written in `module`.
    pub fn resolve(&self, module: usize, path: &[String]) -> Meaning {
        self.resolve_along(module, path, &mut Vec::new())
    }

    /// `open` holds the imports that are being followed, as globs may form a circle.
    fn resolve_along(&self, mut module: usize, path: &[String], open: &mut Vec<usize>) -> Meaning {
        let mut meaning = Meaning::default();
        for (at, name) in path.iter().enumerate() {
            meaning.qualifiers = at;
            meaning.targets = self.look_up(module, name, &mut meaning.imports, open);
            if meaning.targets.is_empty() && at == 0 {
                // Another crate of the program.
                let is_crate = |other: &Module| other.path == other.root && other.root == path[..1];
                let other = self.modules.iter().position(is_crate);
                meaning.targets.extend(other.map(Target::Module));
            }
            // A function may have the name of its module.
            let inner = meaning.targets.iter().find_map(|target| match target {
                Target::Module(inner) => Some(*inner),
                Target::Part(_) => None,
            });
            match inner {
                Some(inner) => module = inner,
                None => break,
            }
        }
        meaning
    }

    fn look_up(
        &self,
        module: usize,
        name: &str,
        passed: &mut Vec<usize>,
        open: &mut Vec<usize>,
    ) -> Vec<Target> {
        let Module { path, root, .. } = &self.modules[module];
        let as_module = match name {
            "crate" => root.clone(),
            "self" => path.clone(),
            "super" => path[..path.len().saturating_sub(1)].to_vec(),
            _ => [&path[..], &[name.into()]].concat(),
        };
        let mut found = Vec::from_iter(self.module_at(&as_module).map(Target::Module));
        for (number, part) in self.parts.iter().enumerate() {
            if part.module == module && part.name == name && !matches!(part.kind, Kind::Member(_)) {
                found.push(Target::Part(number));
            }
        }
        for wanted in [name, "*"] {
            if wanted == "*" && !found.is_empty() {
                break;
            }
            for (number, import) in self.imports.iter().enumerate() {
                if import.module != module || import.name != wanted || open.contains(&number) {
                    continue;
                }
                open.push(number);
                let mut meaning = self.resolve_along(module, &import.path, open);
                if wanted == "*" {
                    meaning.targets = match meaning.targets[..] {
                        [Target::Module(inner), ..] => self.look_up(inner, name, passed, open),
                        // It may be a variant of this enum.
                        _ if name.starts_with(char::is_uppercase) => meaning.targets,
                        _ => Vec::new(),
                    };
                }
                open.pop();
                passed.push(number);
                passed.extend(meaning.imports);
                found.extend(meaning.targets);
            }
        }
        found
    }
}
