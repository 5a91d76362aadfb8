//! Options whose values are names in the registry: members, models and evaluators.

use super::options::Options;
use crate::options::{OptionError, Spec, Value};
use crate::search::{Member, Model, NamedEvaluator};

impl Member {
    /// Declares and reads a list of strategies that can be paused. Each inherits the puzzle's options
    /// that were given beside the list, unless it has its own. So it is with `model`, which if it is not
    /// given there is the first that a member names.
    pub fn read_list(
        options: &mut Options,
        name: &str,
        default: &[&str],
        help: &str,
    ) -> Result<Vec<Self>, OptionError> {
        let catalogue = options.catalogue()?;
        let listed = match options.given(name) {
            Some(Value::List(items)) => &items[..],
            _ => &[],
        };
        let own = listed
            .iter()
            .filter_map(|item| item.to_string().parse::<Spec>().ok())
            .flat_map(|spec| spec.options);
        let first_named = own.into_iter().find(|(key, _)| key == Model::OPTION).map(|(_, model)| model);
        let members = options
            .list(name, default, help, |text| catalogue.member(&text.parse()?, first_named.as_ref()))?;
        members.iter().flat_map(|member| &member.hashes).for_each(|hash| options.add_hash(hash));
        // A model that it only inherits may be meant for other strategies.
        let given = options.given(Model::OPTION).map(Value::to_string);
        if catalogue.inherits_model() && members.iter().all(|member| member.model() != given.as_deref()) {
            options.forget(Model::OPTION);
        }
        Ok(members)
    }

    /// The registry's strategy of this SPEC, for a member that no option chooses.
    pub fn named(options: &Options, spec: &str) -> Result<Self, OptionError> {
        options.catalogue()?.member(&spec.parse()?, None)
    }
}

impl Model {
    /// Declares and reads the `model` option, and loads what it names.
    pub fn read(options: &mut Options, default: &str) -> Result<Self, OptionError> {
        let name = options.text(Self::OPTION, default, Self::HELP)?;
        if name.eq_ignore_ascii_case(Self::NONE) {
            return Ok(Self::default());
        }
        let model = options.catalogue()?.model(&name)?;
        model.weights.iter().for_each(|weights| options.add_hash(weights.hash()));
        Ok(model)
    }
}

impl NamedEvaluator {
    /// Declares and reads an option that names an evaluator, and then the `model` option. The evaluator
    /// named `model` is that model's [`Policy`](crate::search::Policy)(crate::search::Policy), and is the default where a model is given.
    pub fn read(options: &mut Options, name: &str, default: &str, help: &str) -> Result<Self, OptionError> {
        let known = Self::known(options)?;
        let choices: Vec<_> =
            known.iter().map(|named| (&*named.name, &*named.summary, named.clone())).collect();
        let default = if Self::is_given_a_model(options) { Model::OPTION } else { default };
        let mut chosen = [options.choice(name, default, &choices, help)?];
        Self::complete(options, name, &mut chosen)?;
        let [chosen] = chosen;
        Ok(chosen)
    }

    /// As [`read`](Self::read), for a list. A model that is given joins the default.
    pub fn read_list(
        options: &mut Options,
        name: &str,
        default: &[&str],
        help: &str,
    ) -> Result<Vec<Self>, OptionError> {
        let known = Self::known(options)?;
        let default = [default, Self::is_given_a_model(options).then_some(Model::OPTION).as_slice()].concat();
        let mut chosen = options.list(name, &default, help, |text| {
            let unknown = || OptionError::unknown("evaluator", text, known.iter().map(|named| &*named.name));
            known.iter().find(|named| named.name.eq_ignore_ascii_case(text)).cloned().ok_or_else(unknown)
        })?;
        Self::complete(options, name, &mut chosen)?;
        Ok(chosen)
    }

    fn known(options: &Options) -> Result<Vec<Self>, OptionError> {
        Ok(options.catalogue()?.evaluators().into_iter().chain([Self::policy_of(Model::default())]).collect())
    }

    fn is_given_a_model(options: &Options) -> bool {
        options.given(Model::OPTION).is_some_and(|model| !model.to_string().eq_ignore_ascii_case(Model::NONE))
    }

    /// Notes what was chosen, and reads the `model` option.
    fn complete(options: &mut Options, name: &str, chosen: &mut [Self]) -> Result<(), OptionError> {
        let catalogue = options.catalogue()?;
        chosen.iter_mut().for_each(|named| catalogue.choose(named));
        let mut policies = chosen.iter_mut().filter(|named| named.name == Model::OPTION).peekable();
        if policies.peek().is_some() {
            let model = Model::read(options, Model::BUILT_IN)?;
            if !Self::is_given_a_model(options) && options.given(Model::OPTION).is_some() {
                return Err(OptionError::new(format!(
                    "`{name}` names `model`, but that is none; name a model"
                )));
            }
            policies.for_each(|policy| *policy = Self::policy_of(model.clone()));
            return Ok(());
        }
        let is_unused = Self::is_given_a_model(options) && !catalogue.inherits_model();
        options.declare_text(Model::OPTION, Model::NONE, Model::HELP);
        if is_unused {
            return Err(OptionError::new(format!("nothing uses the model; name `model` in `{name}`")));
        }
        Ok(())
    }
}
