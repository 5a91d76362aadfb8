//! The named values of one record, whether a JSON object or a CSV row gave them.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::{InputError, Record, Source, quoted};

/// Values by name. Names match in any letter case, and a null or blank value counts as left out.
///
/// This is a list and not a map so that a name given twice is refused rather than overwritten.
pub(crate) struct Fields(pub(super) Vec<(String, Value)>);

impl Fields {
    pub(crate) fn get(&self, name: &str) -> Result<Option<&Value>, String> {
        let mut values = self.0.iter().filter(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        let value = values.next().map(|(_, value)| value);
        if values.next().is_some() {
            return Err(format!("`{name}` is given twice; keep one"));
        }
        Ok(value
            .filter(|value| !value.is_null() && !value.as_str().is_some_and(|text| text.trim().is_empty())))
    }

    /// The first of these names that has a value, and that value.
    pub(crate) fn any_of(&self, names: &[&'static str]) -> Result<Option<(&'static str, &Value)>, String> {
        names
            .iter()
            .find_map(|&name| self.get(name).map(|value| Some((name, value?))).transpose())
            .transpose()
    }

    /// Every name as it was written, and its value.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.trim(), value))
    }

    /// A text, or a number as text.
    pub(crate) fn text(&self, name: &str) -> Result<Option<String>, String> {
        let Some(value) = self.get(name)? else { return Ok(None) };
        let refusal = || format!("`{name}` is {}; write a text or a number", found(value));
        scalar(value).map(Some).ok_or_else(refusal)
    }

    /// A whole number, which a spreadsheet may have spelled `"8"`, `8.0` or `8,00`.
    pub(crate) fn count(&self, name: &str) -> Result<Option<usize>, String> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        whole_number(&text)
            .map(Some)
            .ok_or_else(|| format!("`{name}` is {}; write a whole number", quoted(&text)))
    }
}

/// One record of JSON or CSV.
pub(crate) enum Item {
    Named(Fields),
    /// A value that is no object, such as an array of rows.
    Bare(Value),
}

impl Item {
    /// Makes a record of what `read` finds, and adds any `id` and `name`. A refusal names the record as a `noun`.
    pub(crate) fn record<I>(
        &self,
        source: &Source,
        line: usize,
        noun: &str,
        read: impl FnOnce(&Self) -> Result<Record<I>, String>,
    ) -> Result<Record<I>, InputError> {
        let text = |name| if let Self::Named(fields) = self { fields.text(name) } else { Ok(None) };
        let id = text("id").map_err(|cause| source.error(line, cause))?;
        let refuse = |cause| source.error(line, cause).in_record(noun, id.as_deref());
        let (name, record) = (text("name").map_err(refuse)?, read(self).map_err(refuse)?);
        Ok(Record { id, name, ..record })
    }
}

/// Whether a field's value, in lower case, says no.
pub(crate) fn is_off(text: &str) -> bool {
    ["false", "no", "0"].contains(&text)
}

pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let number = text.replace(',', ".").parse::<f64>().ok();
    number.filter(|n| n.fract() == 0.0 && (0.0..1e9).contains(n)).map(|n| n as usize)
}

/// A text or a number as it is, and anything else as JSON.
pub(crate) fn as_text(value: &Value) -> String {
    scalar(value).unwrap_or_else(|| value.to_string())
}

/// A value as a message shows it: a text as it is, and anything else as JSON.
pub(crate) fn found(value: &Value) -> String {
    quoted(&value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

/// A trimmed string, or a number spelled so that `7` and `7.0` are the same.
pub(crate) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        _ => None,
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields(json: &str) -> Fields {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn names_match_in_any_case_and_blank_values_are_left_out() {
        let fields = fields(r#"{" ID ": 7.0, "name": " ", "size": null}"#);
        assert_eq!(fields.text("id"), Ok(Some("7".into())));
        assert_eq!((fields.text("name"), fields.count("size")), (Ok(None), Ok(None)));
    }

    #[test]
    fn a_count_is_whole_however_it_is_spelled() {
        let count = |value: &str| fields(&format!(r#"{{"n": {value}}}"#)).count("n");
        for value in ["8", "8.0", r#"" 8 ""#, r#""8,00""#, r#""8E+00""#] {
            assert_eq!(count(value), Ok(Some(8)));
        }
        for value in ["8.5", "-8", "1e99", "[8]", r#""NaN""#] {
            assert!(count(value).unwrap_err().starts_with("`n` is"));
        }
    }

    #[test]
    fn a_name_given_twice_is_refused() {
        assert_eq!(fields(r#"{"id": 1, "Id": 2}"#).text("id").unwrap_err(), "`id` is given twice; keep one");
    }
}
