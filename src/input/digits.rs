//! The fast path for large files: a run of plain numbers with identical separators. It stops at
//! anything that the general parser could read differently.

/// Reads `gap number gap number …` from `at`, as long as each number is followed by `gap` again
/// and `numbers` has fewer than `limit`. Returns the end of the last number that it read.
pub(super) fn read_run(
    text: &[u8],
    mut at: usize,
    gap: &[u8],
    numbers: &mut Vec<i64>,
    limit: usize,
) -> usize {
    let Some(gap) = Pattern::new(gap) else { return at };
    // A window holds a gap, a sign, 16 digits and the eight bytes after them.
    while let Some(window) = text.get(at..).and_then(<[u8]>::first_chunk::<40>)
        && numbers.len() < limit
        && gap.starts(word(window, 0))
    {
        let negative = window[gap.len] == b'-';
        let start = gap.len + usize::from(negative);
        let (mut value, mut len) = leading_digits(word(window, start));
        if len == 8 {
            let (low, low_len) = leading_digits(word(window, start + 8));
            value = value * POWERS_OF_TEN[low_len] + low;
            len = 8 + low_len;
        }
        // A leading zero may belong to a thousands group, so leave it to the general parser.
        let padded = window[start] == b'0' && len > 1;
        if len == 0 || padded || !gap.starts(word(window, start + len)) {
            break;
        }
        numbers.push(if negative { -value } else { value });
        at += start + len;
    }
    at
}

const POWERS_OF_TEN: [i64; 9] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Up to four bytes, to be compared with the start of a word at once.
struct Pattern {
    bytes: u64,
    mask: u64,
    len: usize,
}

impl Pattern {
    fn new(bytes: &[u8]) -> Option<Self> {
        let len = bytes.len();
        (1..=4).contains(&len).then(|| Self {
            bytes: bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
            mask: (1 << (8 * len)) - 1,
            len,
        })
    }

    #[inline]
    fn starts(&self, word: u64) -> bool {
        word & self.mask == self.bytes
    }
}

/// Eight bytes as one integer, the first byte lowest.
#[inline]
fn word(window: &[u8; 40], at: usize) -> u64 {
    window[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// The value and the count of the digits that a word starts with.
#[inline]
fn leading_digits(word: u64) -> (i64, usize) {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // Digits become 0 to 9. Adding 118 then sets the top bit of any byte that is more.
    let values = word ^ (EACH_BYTE * u64::from(b'0'));
    let others = (values | values.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 128);
    let len = others.trailing_zeros() / 8;
    // Shift the digits to the end, then join neighbours: into pairs, fours, and all eight.
    let ones = values.unbounded_shl(64 - 8 * len);
    let pairs = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    let eight = (fours * 10_000 + (fours >> 32)) & 0xffff_ffff;
    (eight as i64, len as usize)
}
