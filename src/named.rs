//! Enums whose values have names on the command line and in JSON.

pub(crate) trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// A shorter name that is accepted too.
    fn alias(self) -> Option<&'static str> {
        None
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name || value.alias() == Some(name))
    }
}

/// Declares an enum together with the name of each value.
macro_rules! named_enum {
    (
        $(#[$meta:meta])* $vis:vis enum $type:ident {
            $($(#[$value_meta:meta])* $value:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        $vis enum $type {
            $($(#[$value_meta])* $value,)+
        }

        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }
    };
}
pub(crate) use named_enum;

/// The names of some values, as a list for a message.
pub(crate) fn names<T: Named>(values: &[T]) -> String {
    let names: Vec<_> = values.iter().map(|value| value.name()).collect();
    names.join(", ")
}
