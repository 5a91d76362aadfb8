//! Just enough of JavaScript to read an object's strings and numbers. Nothing is run.

pub(super) enum Value {
    Text(String),
    Count(u8),
    /// Any other expression.
    Other,
}

/// The text that is yet to be read. After a method has returned `None`, its place means nothing.
pub(super) struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    pub fn starts_with(&self, token: &str) -> bool {
        self.0.trim_start().starts_with(token)
    }

    pub fn holds_only(mut self, token: &str) -> bool {
        self.eat(token) && self.0.trim_start().is_empty()
    }

    /// Passes white space, and then `token` if that comes next.
    pub fn eat(&mut self, token: &str) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    pub fn object(&mut self) -> Option<Vec<(String, Value)>> {
        self.eat("{").then_some(())?;
        let mut fields = Vec::new();
        while !self.eat("}") {
            let key = if self.is_at_string() { self.string()? } else { self.word().to_owned() };
            self.eat(":").then_some(())?;
            fields.push((key, self.value()?));
            self.eat(",");
        }
        Some(fields)
    }

    /// Reads up to the `,` or `}` that ends a field.
    fn value(&mut self) -> Option<Value> {
        let mut value = match self.is_at_string() {
            true => Value::Text(self.string()?),
            false => self.word().parse().map_or(Value::Other, Value::Count),
        };
        let mut depth = 0usize;
        while depth > 0 || !self.starts_with(",") && !self.starts_with("}") {
            value = Value::Other;
            if self.is_at_string() {
                self.string()?;
                continue;
            }
            match self.next()? {
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
        Some(value)
    }

    fn is_at_string(&mut self) -> bool {
        self.0 = self.0.trim_start();
        self.0.starts_with(['"', '\'', '`'])
    }

    fn string(&mut self) -> Option<String> {
        let quote = self.next()?;
        // Escapes may spell a character as two halves.
        let mut units = Vec::new();
        loop {
            let code = match self.next()? {
                end if end == quote => return Some(String::from_utf16_lossy(&units)),
                '\n' => return None,
                '\\' if self.0.starts_with('\n') => {
                    self.next();
                    continue;
                }
                '\\' => self.escape()?,
                plain => plain.into(),
            };
            match u16::try_from(code) {
                Ok(unit) => units.push(unit),
                Err(_) => units.extend_from_slice(char::from_u32(code)?.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn escape(&mut self) -> Option<u32> {
        let (digits, rest) = match self.next()? {
            'x' => self.0.split_at_checked(2)?,
            'u' if self.0.starts_with('{') => self.0[1..].split_once('}')?,
            'u' => self.0.split_at_checked(4)?,
            letter => {
                let named = [('0', 0), ('b', 8), ('t', 9), ('n', 10), ('v', 11), ('f', 12), ('r', 13)];
                return Some(
                    named.iter().find(|(name, _)| *name == letter).map_or(letter.into(), |pair| pair.1),
                );
            }
        };
        self.0 = rest;
        u32::from_str_radix(digits, 16).ok()
    }

    fn word(&mut self) -> &'a str {
        let end = self.0.find(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
        let word;
        (word, self.0) = self.0.split_at(end.unwrap_or(self.0.len()));
        word
    }

    fn next(&mut self) -> Option<char> {
        let next = self.0.chars().next()?;
        self.0 = &self.0[next.len_utf8()..];
        Some(next)
    }
}
