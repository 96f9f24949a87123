//! Takes the items of a backup's two long lists out of its JSON as the text arrives. `serde_json`
//! cannot stop in the middle of a text, so it is given each item, and then all the rest.

/// One of the long lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Journal,
    Memory,
}

/// The text of one item, which nothing has checked yet.
pub(super) struct Item {
    pub list: List,
    pub text: String,
    /// How many lines end before it.
    pub lines_before: usize,
}

#[derive(Default)]
pub(super) struct Splitter {
    /// The text so far with its long lists emptied. Their line ends stay, so line numbers hold.
    pub rest: String,
    /// The item that has not ended yet.
    pub item: Option<Item>,
    /// How many lines have ended.
    pub lines: usize,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Splitter {
    /// Takes the next piece of the text, and returns the items that end in it.
    pub fn push(&mut self, text: &str) -> Vec<Item> {
        let (mut items, mut start) = (Vec::new(), 0);
        for (index, &byte) in text.as_bytes().iter().enumerate() {
            self.lines += usize::from(byte == b'\n');
            if self.is_in_string {
                self.is_in_string = self.is_escaped || byte != b'"';
                self.is_escaped = !self.is_escaped && byte == b'\\';
                continue;
            }
            match byte {
                b'"' => self.is_in_string = true,
                b'[' if self.depth == 1 => {
                    self.rest.push_str(&text[start..index]);
                    self.item = list_after(&self.rest).map(|list| self.new_item(list));
                    self.rest.push('[');
                    (self.depth, start) = (2, index + 1);
                }
                b',' | b']' | b'}' if self.depth == 2 && self.item.is_some() => {
                    let mut item = self.item.take().expect("it was just seen");
                    item.text.push_str(&text[start..index]);
                    self.rest
                        .push_str(&"\n".repeat(self.lines - item.lines_before));
                    if byte == b',' {
                        (self.item, start) = (Some(self.new_item(item.list)), index + 1);
                    } else {
                        (self.depth, start) = (1, index);
                    }
                    items.push(item);
                }
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        let unended = self.item.as_mut().map(|item| &mut item.text);
        unended.unwrap_or(&mut self.rest).push_str(&text[start..]);
        items.retain(|item| !item.text.trim_start().is_empty());
        items
    }

    fn new_item(&self, list: List) -> Item {
        Item {
            list,
            text: String::new(),
            lines_before: self.lines,
        }
    }
}

/// The long list whose key ends `text`, if one does.
fn list_after(text: &str) -> Option<List> {
    let key = text.trim_end().strip_suffix(':')?.trim_end();
    let lists = [
        ("\"journal\"", List::Journal),
        ("\"apprentice_memory\"", List::Memory),
    ];
    lists
        .into_iter()
        .find_map(|(name, list)| key.ends_with(name).then_some(list))
}
