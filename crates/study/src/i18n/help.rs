pub const HEADING: quatre_web::i18n::Text = quatre_web::i18n::common::HELP;
