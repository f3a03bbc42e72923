//! A model's files, from a folder or from the Hugging Face hub through the cache that its own clients use.
//!
//! The cache holds `models--OWNER--NAME/refs/main`, which names a commit, and `snapshots/COMMIT/FILE`.
//! All files of a model come from that one commit, and one that is cached is never asked for again.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

use ureq::Agent;
use ureq::http::StatusCode;
use ureq::tls::{RootCerts, TlsConfig};

use crate::{Error, ErrorKind, Progress, Result, files};

#[cfg(test)]
mod tests;

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// A mirror may fetch the whole file before it answers.
const STALL_TIMEOUT: Duration = Duration::from_secs(300);
const READ_BYTES: usize = 1 << 18;

/// Where the files of one model are.
pub(super) enum Repository<'a> {
    Folder(PathBuf),
    Hub(HubModel<'a>),
}

impl<'a> Repository<'a> {
    pub(super) fn open(name_or_folder: &Path, progress: Progress<'a>) -> Result<Self> {
        if name_or_folder.is_dir() {
            return Ok(Repository::Folder(name_or_folder.into()));
        }
        let Some(name) = name_or_folder.to_str().filter(|name| is_hub_name(name) && !name_or_folder.exists())
        else {
            let remedy = "name the folder that holds config.json, or a hub model as OWNER/NAME";
            return Err(Error::input("this is not a model's folder", remedy).in_file(name_or_folder));
        };
        let hub = Hub::configured(|variable| env::var(variable).ok(), env::home_dir());
        hub.and_then(|hub| HubModel::open(hub, name, progress))
            .map(Repository::Hub)
            .map_err(|error| error.in_file(name))
    }

    /// The path of `file` on this computer, or `None` if the model has no such file.
    pub(super) fn find(&self, file: &str) -> Result<Option<PathBuf>> {
        match self {
            Repository::Folder(folder) => Ok(Some(folder.join(file)).filter(|path| path.is_file())),
            Repository::Hub(model) => model.find(file).map_err(|error| error.in_file(&model.name)),
        }
    }

    pub(super) fn require(&self, file: &str, remedy: &str) -> Result<PathBuf> {
        let name = match self {
            Repository::Folder(folder) => folder,
            Repository::Hub(model) => Path::new(&model.name),
        };
        self.find(file)?
            .ok_or_else(|| Error::new(ErrorKind::Model, format!("there is no {file}"), remedy).in_file(name))
    }
}

/// True for a name that is safe as one part of a path or an address.
pub(super) fn is_plain_name(part: &str) -> bool {
    part.starts_with(|first| first != '.')
        && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

fn is_hub_name(name: &str) -> bool {
    name.split_once('/').is_some_and(|(owner, model)| is_plain_name(owner) && is_plain_name(model))
}

struct Hub {
    endpoint: String,
    cache: PathBuf,
    offline: bool,
}

impl Hub {
    fn configured(variable: impl Fn(&str) -> Option<String>, home: Option<PathBuf>) -> Result<Hub> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let folder = |name| {
            let value = variable(name)?;
            Some(
                value
                    .strip_prefix("~/")
                    .zip(home.as_ref())
                    .map_or(value.clone().into(), |(rest, home)| home.join(rest)),
            )
        };
        let cache = folder("HF_HUB_CACHE")
            .or_else(|| Some(folder("HF_HOME")?.join("hub")))
            .or_else(|| {
                Some(
                    folder("XDG_CACHE_HOME").or(Some(home.as_ref()?.join(".cache")))?.join("huggingface/hub"),
                )
            })
            .ok_or_else(|| Error::usage("there is no home folder to keep models in", "set HF_HOME"))?;
        let endpoint =
            variable("HF_ENDPOINT").as_deref().unwrap_or(DEFAULT_ENDPOINT).trim_end_matches('/').into();
        let is_true = |value: String| matches!(value.to_lowercase().as_str(), "1" | "on" | "yes" | "true");
        Ok(Hub { endpoint, cache, offline: variable("HF_HUB_OFFLINE").is_some_and(is_true) })
    }

    fn agent(&self) -> Result<Agent> {
        if self.offline {
            let cause =
                format!("HF_HUB_OFFLINE is set, and {} lacks a file of this model", self.cache.display());
            return Err(Error::new(
                ErrorKind::Io(io::ErrorKind::NotFound),
                cause,
                "unset it once, or name a folder",
            ));
        }
        #[allow(deprecated, reason = "its successor, aws-lc, is a large C library to build")]
        let cryptography = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(cryptography));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("morphst/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_per_read(Some(STALL_TIMEOUT));
        Ok(config.build().into())
    }

    fn url(&self, name: &str, revision: &str, file: &str) -> String {
        format!("{}/{name}/resolve/{revision}/{file}", self.endpoint)
    }

    /// The commit comes with the first answer from the hub, which may be a redirection to storage.
    fn latest_commit(&self, name: &str) -> Result<String> {
        let (agent, mut url) = (self.agent()?, self.url(name, "main", "config.json"));
        // A model that was renamed, or is written in another letter case, takes a hop or two more.
        for _ in 0..3 {
            let response = agent.head(&url).config().max_redirects(0).build().call();
            let response = response.map_err(|error| self.failure(error))?;
            let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
            match (header("x-repo-commit"), header("location"), response.status().as_u16()) {
                (Some(commit), ..) if is_commit(commit) => return Ok(commit.into()),
                (_, Some(path), _) if path.starts_with('/') => url = format!("{}{path}", self.endpoint),
                (_, _, 401 | 403 | 404) => {
                    let cause = format!(
                        "there is no such folder, and {} has no public model of that name",
                        self.endpoint
                    );
                    return Err(Error::input(cause, "check the name"));
                }
                _ => {
                    return Err(self.failure(format!("it answers {} and names no commit", response.status())));
                }
            }
        }
        Err(self.failure("too many redirections"))
    }

    fn failure(&self, cause: impl std::fmt::Display) -> Error {
        let cause = format!("cannot download from {}: {cause}", self.endpoint);
        Error::new(ErrorKind::Io(io::ErrorKind::Other), cause, "check the connection and try again")
    }
}

fn is_commit(text: &str) -> bool {
    text.len() == 40 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(super) struct HubModel<'a> {
    hub: Hub,
    name: String,
    folder: PathBuf,
    commit: String,
    progress: Progress<'a>,
}

impl<'a> HubModel<'a> {
    fn open(hub: Hub, name: &str, progress: Progress<'a>) -> Result<Self> {
        let folder = hub.cache.join(format!("models--{}", name.replace('/', "--")));
        let reference = folder.join("refs/main");
        let commit = match fs::read_to_string(&reference) {
            Ok(commit) if is_commit(commit.trim()) => commit.trim().into(),
            _ => {
                let commit = hub.latest_commit(name)?;
                store(&reference, |file| Ok(file.write_all(commit.as_bytes())?))?;
                commit
            }
        };
        Ok(HubModel { hub, name: name.into(), folder, commit, progress })
    }

    fn find(&self, file: &str) -> Result<Option<PathBuf>> {
        let [path, absence] =
            ["snapshots", ".no_exist"].map(|kind| self.folder.join(kind).join(&self.commit).join(file));
        if path.is_file() {
            return Ok(Some(path));
        }
        if absence.is_file() {
            return Ok(None);
        }
        let request = self.hub.agent()?.get(self.hub.url(&self.name, &self.commit, file));
        let response = request.call().map_err(|error| self.hub.failure(error))?;
        match response.status() {
            StatusCode::OK => store(&path, |sink| self.copy(response.into_body(), sink)).map(|()| Some(path)),
            // Only the hub's own word that the commit lacks the file is worth remembering.
            StatusCode::NOT_FOUND
                if response.headers().get("x-error-code").is_some_and(|code| code == "EntryNotFound") =>
            {
                store(&absence, |_| Ok(())).map(|()| None)
            }
            StatusCode::NOT_FOUND => Ok(None),
            status => Err(self.hub.failure(format!("it answers {status} for {file}"))),
        }
    }

    fn copy(&self, body: ureq::Body, sink: &mut dyn io::Write) -> Result<()> {
        let total = body.content_length().unwrap_or(0) as usize;
        let (mut reader, mut buffer, mut done) = (body.into_reader(), vec![0; READ_BYTES], 0);
        loop {
            let length =
                reader.read(&mut buffer).map_err(|error| self.hub.failure(error).in_file(&self.name))?;
            if length == 0 {
                return Ok(());
            }
            sink.write_all(&buffer[..length])?;
            done += length;
            self.progress.report("download", done, total.max(done))?;
        }
    }
}

fn store(path: &Path, contents: impl FnOnce(&mut dyn io::Write) -> Result<()>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
    }
    files::write(path, contents)
}
