//! Follows names from the roots until nothing more is reached.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenTree};

use super::index::{Index, Kind};
use super::resolve::Target;
use crate::bundle::source::{each_token_list, is_punct, starts_with_colons};

pub struct Reach<'a> {
    pub index: &'a Index,
    pub parts: BTreeSet<usize>,
    pub modules: BTreeSet<usize>,
    pub imports: BTreeSet<usize>,
    /// The `a::b::` of each `a::b::Item`, by unit.
    pub qualifiers: Vec<(usize, Range<usize>)>,
    /// The members that are named, each with its type where the path shows it.
    members: BTreeSet<(String, Option<usize>)>,
    /// The same by module, since a trait's methods work only where it is in scope.
    members_in: BTreeSet<(String, usize)>,
}

impl<'a> Reach<'a> {
    pub fn from(index: &'a Index, roots: impl IntoIterator<Item = usize>) -> Self {
        let mut reach = Self {
            index,
            parts: roots.into_iter().collect(),
            modules: BTreeSet::new(),
            imports: BTreeSet::new(),
            qualifiers: Vec::new(),
            members: BTreeSet::new(),
            members_in: BTreeSet::new(),
        };
        let mut read = BTreeSet::new();
        loop {
            let fresh = reach.parts.difference(&read).copied().collect_vec();
            for &part in &fresh {
                reach.read(part);
            }
            read.extend(fresh);
            for part in 0..index.parts.len() {
                reach.keep_if_implied(part);
            }
            if read.len() == reach.parts.len() {
                return reach;
            }
        }
    }

    /// Whether anything in this module, or below it, is reached.
    pub fn enters(&self, module: usize) -> bool {
        let path = |module: usize| &self.index.modules[module].path;
        let mut reached = self.modules.iter();
        reached.any(|&other| path(other).starts_with(path(module)))
    }

    /// Nothing names an `impl` block by a path, nor a method or its trait.
    fn keep_if_implied(&mut self, number: usize) {
        let index = self.index;
        let part = &index.parts[number];
        let implied = match &part.kind {
            Kind::Trait => {
                for (name, module) in self.members_in.clone() {
                    let members = index.parts[number + 1..].iter();
                    let mut members = members.take_while(|part| part.kind == Kind::Member(number));
                    if members.any(|member| member.name == name) {
                        self.use_trait(number, module);
                    }
                }
                false
            }
            _ if self.parts.contains(&number) => false,
            Kind::Impl(of_type, of_trait) => {
                let paths = [of_type].into_iter().chain(of_trait);
                let mut needed = paths.filter_map(|path| self.definition(part.module, path));
                needed.all(|part| self.parts.contains(&part))
                    && (of_trait.is_some() || self.names_a_member_of(number))
            }
            Kind::Member(block) => self.parts.contains(block) && self.is_named(number, *block),
            _ => false,
        };
        if implied {
            self.parts.insert(number);
        }
    }

    fn use_trait(&mut self, number: usize, module: usize) {
        let index = self.index;
        let name = &index.parts[number].name;
        let imports = index
            .imports
            .iter()
            .filter(|import| import.module == module);
        let renamed = imports.filter(|import| import.path.last() == Some(name));
        for name in renamed.map(|import| &import.name).chain([name]) {
            let path = [name.clone()];
            let meaning = index.resolve(module, &path);
            if meaning.targets.contains(&Target::Part(number)) {
                self.follow(module, &path);
            }
        }
    }

    fn names_a_member_of(&self, block: usize) -> bool {
        let is_member = |&part: &usize| {
            let part = self.index.parts.get(part);
            part.is_some_and(|part| part.kind == Kind::Member(block))
        };
        let mut members = (block + 1..).take_while(is_member);
        members.any(|member| self.is_named(member, block))
    }

    fn is_named(&self, member: usize, block: usize) -> bool {
        let name = &self.index.parts[member].name;
        let namings = (name.clone(), None)..=(name.clone(), Some(usize::MAX));
        let mut owners = self.members.range(namings).map(|(_, owner)| *owner);
        let block = &self.index.parts[block];
        match &block.kind {
            // A trait of std needs all its methods.
            Kind::Impl(_, Some(path)) if self.definition(block.module, path).is_none() => true,
            Kind::Impl(path, None) => {
                let own = self.definition(block.module, path);
                owners.any(|owner| owner.is_none() || own.is_none() || owner == own)
            }
            _ => owners.next().is_some(),
        }
    }

    /// The program's own type or trait of this path.
    fn definition(&self, module: usize, path: &[String]) -> Option<usize> {
        let targets = self.index.resolve(module, path).targets;
        targets.into_iter().find_map(|target| match target {
            Target::Part(part) => {
                matches!(self.index.parts[part].kind, Kind::Type | Kind::Trait).then_some(part)
            }
            Target::Module(_) => None,
        })
    }

    /// Keeps what `path` leads to, and the imports on the way.
    fn follow(&mut self, module: usize, path: &[String]) {
        let meaning = self.index.resolve(module, path);
        for import in meaning.imports {
            if self.imports.insert(import) {
                self.modules.insert(self.index.imports[import].module);
            }
        }
        for target in meaning.targets {
            match target {
                Target::Module(module) => self.modules.insert(module),
                Target::Part(part) => self.parts.insert(part),
            };
        }
    }

    fn read(&mut self, number: usize) {
        let index = self.index;
        let part = &index.parts[number];
        self.modules.insert(part.module);
        let imports = index.imports.iter();
        for import in imports.filter(|import| import.inside == Some(number)) {
            self.follow(part.module, &import.path);
        }
        each_token_list(part.tokens.clone(), &mut |tokens| {
            if matches!(tokens, [TokenTree::Ident(first), ..] if first == "doc") {
                return;
            }
            for (at, token) in tokens.iter().enumerate() {
                match token {
                    TokenTree::Ident(_) => self.read_name(number, &tokens[..at], &tokens[at..]),
                    // A format string may name a constant.
                    TokenTree::Literal(text) => {
                        let text = text.to_string();
                        let fields = text.split('{').skip(1);
                        let fields = fields.filter_map(|rest| rest.split('}').next());
                        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
                        for name in fields.flat_map(|field| field.split(is_gap)) {
                            if !name.is_empty() {
                                self.follow(part.module, &[name.into()]);
                            }
                        }
                    }
                    _ => {}
                }
            }
        });
    }

    /// `rest` starts with a name in the part `number`.
    fn read_name(&mut self, number: usize, before: &[TokenTree], rest: &[TokenTree]) {
        let index = self.index;
        let (module, name) = (index.parts[number].module, rest[0].to_string());
        let back = |steps: usize| before.get(before.len().wrapping_sub(steps));
        let is_macro = matches!(index.parts[number].kind, Kind::Macro);
        if is_macro || is_punct(rest.get(1), '!') {
            // A macro is found by the order of the text, and its names where it is used.
            let named = index.parts.iter().positions(|part| {
                let may_be_meant = is_macro || part.kind == Kind::Macro;
                part.name == name && may_be_meant && !matches!(part.kind, Kind::Member(_))
            });
            self.parts.extend(named);
        }
        if is_macro {
            self.name_member(module, &name, None);
            let imports = index.imports.iter().filter(|import| import.name == name);
            for import in imports {
                self.follow(import.module, std::slice::from_ref(&name));
            }
        }
        let is_called = starts_with_colons(&rest[1..])
            || matches!(rest.get(1), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
        if is_punct(back(1), '.') && !is_punct(back(2), '.') {
            if is_called {
                self.name_member(module, &name, None);
            }
        } else if before.len() >= 2 && starts_with_colons(&before[before.len() - 2..]) {
            // After a name, it has been read as part of that name's path.
            if !matches!(back(3), Some(TokenTree::Ident(_))) {
                self.name_member(module, &name, None);
            }
        } else if !matches!(back(1), Some(TokenTree::Ident(word)) if word == "fn") {
            self.read_path(number, rest);
        }
    }

    fn read_path(&mut self, number: usize, tokens: &[TokenTree]) {
        let index = self.index;
        let module = index.parts[number].module;
        let mut path = vec![tokens[0].to_string()];
        while let (true, Some(TokenTree::Ident(next))) = (
            starts_with_colons(&tokens[3 * path.len() - 2..]),
            tokens.get(3 * path.len()),
        ) {
            path.push(next.to_string());
        }
        let meaning = index.resolve(module, &path);
        // A function is not followed by `.` or `:`, and a module does not stand alone.
        let is_variable = is_punct(tokens.get(1), '.')
            || is_punct(tokens.get(1), ':') && !starts_with_colons(&tokens[1..]);
        let is_other = |target: &Target| match *target {
            Target::Part(part) => is_variable && index.parts[part].kind == Kind::Function,
            Target::Module(_) => true,
        };
        if path.len() == 1 && !meaning.targets.is_empty() && meaning.targets.iter().all(is_other) {
            return;
        }
        self.follow(module, &path);
        if meaning.qualifiers > 0 {
            let start = |token: usize| tokens[token].span().byte_range().start;
            let bytes = start(0)..start(3 * meaning.qualifiers);
            self.qualifiers.push((index.modules[module].unit, bytes));
        }
        let members = &path[meaning.qualifiers + 1..];
        let is_alias = |target: &Target| matches!(*target, Target::Part(part) if index.parts[part].kind == Kind::Alias);
        let owner = match &index.parts[number].kind {
            _ if members.is_empty() => return,
            _ if members.len() > 1 && path[0] == "Self" => None,
            Kind::Member(block) if path[0] == "Self" => match &index.parts[*block].kind {
                Kind::Impl(of_type, _) => self.definition(module, of_type),
                _ => None,
            },
            _ if meaning.targets.iter().any(is_alias) => None,
            // A type of std, or a parameter, has only the members that our traits give it.
            _ => self.definition(module, &path).or(Some(usize::MAX)),
        };
        for member in members {
            self.name_member(module, member, owner);
        }
    }

    fn name_member(&mut self, module: usize, name: &str, owner: Option<usize>) {
        self.members.insert((name.into(), owner));
        self.members_in.insert((name.into(), module));
    }
}
