//! Reading a level from disk into bytes that need no other file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use defilade_document::Decoded;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::gltf::{Container, is_data_uri};
use super::{Content, LevelError, LevelLimits, MemoryBudget, excerpt, unpack};

/// The bytes of a level file, with the buffers that a glTF or GLB keeps in other files put inside.
/// Images are never opened. What is wrong with the content is left for [`parse`](super::parse).
pub fn read_file(path: &Path) -> Result<Vec<u8>, LevelError> {
    let default_limit = LevelLimits::default().max_bytes;
    // A pipe or a device has no length, and may have no end.
    let bytes = read(path, |file| Ok(file.metadata()?.len().max(default_limit as u64 + 1)))?;
    let budget = &mut MemoryBudget::unlimited();
    let unpacked = unpack(&bytes, default_limit.max(bytes.len()), budget);
    let inlined = match unpacked.as_deref().map(|content| Content::sniff(content, budget)) {
        Ok(Ok(Content::Gltf(container))) => inline(container, path.parent().unwrap_or(path))?,
        _ => None,
    };
    Ok(inlined.unwrap_or(bytes))
}

/// The file with its outside buffers as data URIs, if it has any.
fn inline(container: Container, folder: &Path) -> Result<Option<Vec<u8>>, LevelError> {
    if !container.has_outside_buffers() {
        return Ok(None);
    }
    let mut root: Value = serde_json::from_str(&container.json.text)?;
    for buffer in root.get_mut("buffers").and_then(Value::as_array_mut).into_iter().flatten() {
        let Some(uri) = buffer["uri"].as_str().filter(|uri| !is_data_uri(uri)) else { continue };
        let path = locate(uri, folder)?;
        let length = buffer["byteLength"].as_u64().unwrap_or(u64::MAX);
        let data =
            BASE64_STANDARD.encode(read(&path, |file| Ok(file.metadata()?.len().min(length)))?);
        buffer["uri"] = format!("data:application/octet-stream;base64,{data}").into();
    }
    let json = Decoded { text: root.to_string().into(), is_lossy: false };
    Container { json, ..container }.into_bytes().map(Some)
}

fn locate(uri: &str, folder: &Path) -> Result<PathBuf, LevelError> {
    let decoded = percent_decode_str(uri).decode_utf8().unwrap_or(uri.into());
    if uri.contains("://") || Path::new(&*decoded).has_root() {
        let uri = excerpt(uri);
        return Err(LevelError::Gltf(format!(
            "the buffer {uri:?} must be a path relative to the file"
        )));
    }
    // Some exporters write a file's name as it is, even with a percent sign in it.
    let (path, verbatim) = (folder.join(&*decoded), folder.join(uri));
    let path = if !path.exists() && verbatim.exists() { verbatim } else { path };
    if path.exists() && !path.is_file() {
        return Err(LevelError::Unreadable { path, cause: io::Error::other("it is not a file") });
    }
    Ok(path)
}

fn read(path: &Path, limit: impl Fn(&File) -> io::Result<u64>) -> Result<Vec<u8>, LevelError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| (&file).take(limit(&file)?).read_to_end(&mut bytes))
        .map_err(|cause| LevelError::Unreadable { path: path.into(), cause })?;
    Ok(bytes)
}
