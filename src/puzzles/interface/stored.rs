//! A file's instances in memory. They share one store, so that loading costs little more than the file's size.

use std::any::Any;

use super::capabilities::Storage;
use super::puzzle::Puzzle;
use crate::input::{Index, InputError, Record, Source};

/// Lends the instance at a place.
pub(super) type Instances = Box<dyn Fn(usize, &mut dyn FnMut(&dyn Any)) + Send + Sync>;

/// Reads every instance of a text, or of a folder's files with one of the `extensions`.
pub(super) fn read<P: Puzzle>(
    puzzle: &P,
    storage: &Storage<P::Instance>,
    source: &Source,
    extensions: &[&str],
) -> Result<(Index, Instances), InputError> {
    let (mut index, packing) = (Index::default(), storage.packing);
    let (mut whole, mut packed, mut starts) = (Vec::new(), Vec::new(), Vec::<u32>::new());
    let mut keep = |record: Result<Record<P::Instance>, InputError>| {
        let instance = match record {
            Ok(record) => index.push(record),
            Err(refusal) => return index.pass_over(source, refusal),
        };
        match packing {
            Some((pack, _)) => {
                starts.push(
                    packed.len().try_into().map_err(|_| source.file_error("it is too large; split it"))?,
                );
                pack(&instance, &mut packed);
            }
            None => whole.push(instance),
        }
        Ok(())
    };
    match storage.reader {
        _ if source.is_folder() => {
            if source.files(extensions).next().is_none() {
                let cause = format!("it is a folder with no instances of {}; name a file", puzzle.name());
                return Err(source.file_error(cause));
            }
            source.files(extensions).map(|(id, file)| only_record(puzzle, id, file)).try_for_each(keep)?;
        }
        Some(read) => read(source, &mut keep)?,
        None => puzzle.parse(source)?.into_iter().map(Ok).try_for_each(keep)?,
    }
    index.shrink_to_fit();
    index.check(source)?;
    let (whole, packed, starts) =
        (whole.into_boxed_slice(), packed.into_boxed_slice(), starts.into_boxed_slice());
    let lend = move |place: usize, visit: &mut dyn FnMut(&dyn Any)| match packing {
        Some((_, unpack)) => visit(&unpack(&packed[starts[place] as usize..])),
        None => visit(&whole[place]),
    };
    Ok((index, Box::new(lend)))
}

fn only_record<P: Puzzle>(puzzle: &P, id: &str, file: &Source) -> Result<Record<P::Instance>, InputError> {
    let only = puzzle.parse(file).and_then(|records| {
        let cause =
            format!("it holds {} instances, and a folder's file holds one; name it alone", records.len());
        <[_; 1]>::try_from(records).map_err(|_| file.file_error(cause))
    });
    only.map(|[record]| Record { id: Some(id.into()), ..record }).map_err(|refusal| refusal.with_id(id))
}
