//! Why a picture gave no board.

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("{0} pictures cannot be read; convert it to PNG or JPEG")]
    Format(&'static str),

    #[error("it has {width} × {height} pixels, over the limit of 100 megapixels; crop it or scale it down")]
    TooLarge { width: u32, height: u32 },

    #[error("the picture is damaged ({}); save it again", .0.to_string().trim())]
    Damaged(image::ImageError),

    #[error(
        "found no board in the picture; take a screenshot that shows the whole grid, undimmed and with cells \
         at least 20 pixels wide"
    )]
    NoBoard,

    #[error("the picture has more tiles than fit one board of 8 × 8; crop it to one board")]
    SeveralBoards,

    #[error(
        "{cause}:\n\n{}\n\nTake another screenshot, or replace each ? (W wall, - floor, X, O, P player) in\n  \
         searchlab solve '{}'",
        .rows.join("\n"),
        .rows.join("/")
    )]
    Doubtful { cause: &'static str, rows: Vec<String> },
}
