use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

use tempfile::TempDir;

use super::*;

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

/// A hub on the loopback interface that has one model, `owner/model`, and a cache to go with it.
struct Mock {
    endpoint: String,
    requests: Arc<Mutex<Vec<String>>>,
    cache: TempDir,
}

fn answer(request: &str) -> String {
    let (status, headers, body) = match request.replace(COMMIT, "COMMIT").as_str() {
        "HEAD /owner/model/resolve/main/config.json" => {
            ("302 Found", format!("X-Repo-Commit: {COMMIT}\r\nLocation: /storage\r\n"), "")
        }
        "HEAD /owner/renamed/resolve/main/config.json" => {
            ("307 Moved", "Location: /owner/model/resolve/main/config.json\r\n".into(), "")
        }
        "HEAD /owner/odd/resolve/main/config.json" => {
            ("200 OK", "X-Repo-Commit: ../elsewhere\r\n".into(), "")
        }
        "GET /owner/model/resolve/COMMIT/weights" => ("302 Found", "Location: /storage\r\n".into(), ""),
        "GET /storage" => ("200 OK", String::new(), "0123456789"),
        "GET /owner/model/resolve/COMMIT/cut" => {
            return "HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\n0123".into();
        }
        "GET /owner/model/resolve/COMMIT/busy" => ("503 Service Unavailable", String::new(), "later"),
        _ => ("404 Not Found", "X-Error-Code: EntryNotFound\r\n".into(), ""),
    };
    format!("HTTP/1.1 {status}\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

impl Mock {
    fn start() -> Mock {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}", listener.local_addr().unwrap());
        let mock = Mock { endpoint, requests: Arc::default(), cache: TempDir::new().unwrap() };
        let requests = Arc::clone(&mock.requests);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(io::Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let request = head[0].trim_end_matches(" HTTP/1.1");
                requests.lock().unwrap().push(request.into());
                (&stream).write_all(answer(request).as_bytes()).unwrap();
            }
        });
        mock
    }

    fn open<'a>(&self, name: &str, offline: bool, progress: Progress<'a>) -> Result<HubModel<'a>> {
        HubModel::open(
            Hub { endpoint: self.endpoint.clone(), cache: self.cache.path().into(), offline },
            name,
            progress,
        )
    }

    fn model(&self) -> HubModel<'static> {
        self.open("owner/model", false, Progress::default()).unwrap()
    }

    fn snapshot(&self) -> PathBuf {
        self.cache.path().join("models--owner--model/snapshots").join(COMMIT)
    }

    fn request_count(&self) -> usize {
        self.requests.lock().unwrap().len()
    }
}

#[test]
fn a_file_is_downloaded_once_into_the_usual_cache() {
    let (mock, reports) = (Mock::start(), Mutex::new(Vec::new()));
    let listener = |stage, done, total| {
        reports.lock().unwrap().push((stage, done, total));
        ControlFlow::Continue(())
    };
    let model = mock.open("owner/model", false, Progress::new(&listener)).unwrap();
    let path = model.find("weights").unwrap().unwrap();
    assert_eq!(path, mock.snapshot().join("weights"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "0123456789");
    assert_eq!(fs::read_to_string(mock.cache.path().join("models--owner--model/refs/main")).unwrap(), COMMIT);
    assert_eq!(reports.lock().unwrap().last(), Some(&("download", 10, 10)));
    assert_eq!(model.find("absent").unwrap(), None);

    let requests = mock.request_count();
    for offline in [false, true] {
        let model = mock.open("owner/model", offline, Progress::default()).unwrap();
        assert_eq!(model.find("weights").unwrap().as_ref(), Some(&path));
        assert_eq!(model.find("absent").unwrap(), None);
    }
    assert_eq!(mock.request_count(), requests);
}

#[test]
fn offline_asks_for_nothing() {
    let mock = Mock::start();
    let error = mock.open("owner/model", true, Progress::default()).err().unwrap();
    assert!(error.to_string().contains("HF_HUB_OFFLINE"), "{error}");
    assert_eq!(mock.request_count(), 0);
}

#[test]
fn a_failed_or_interrupted_download_leaves_no_file() {
    let mock = Mock::start();
    assert!(mock.model().find("cut").unwrap_err().to_string().contains("cannot download"));
    assert!(mock.model().find("busy").unwrap_err().to_string().contains("503"));
    let model = mock.open("owner/model", false, Progress::new(&|_, _, _| ControlFlow::Break(()))).unwrap();
    assert_eq!(model.find("weights").unwrap_err().kind(), ErrorKind::Interrupted);
    assert_eq!(fs::read_dir(mock.snapshot()).unwrap().count(), 0);
}

#[test]
fn a_renamed_model_is_followed_and_an_unknown_one_refused() {
    let mock = Mock::start();
    let open = |name| mock.open(name, false, Progress::default());
    assert!(open("owner/unknown").err().unwrap().to_string().contains("no public model"));
    assert!(open("owner/odd").err().unwrap().to_string().contains("names no commit"));
    assert_eq!(fs::read_dir(mock.cache.path()).unwrap().count(), 0);
    assert_eq!(open("owner/renamed").unwrap().commit, COMMIT);
}

#[test]
fn paths_are_not_hub_names() {
    assert!(is_hub_name("facebook/wav2vec2-base-960h"));
    for path in ["model", "./model", "../model", "/model", "owner/", "owner/..", "a/b/c", "a/b?c"] {
        assert!(!is_hub_name(path), "{path}");
    }
}

#[test]
fn variables_are_read_as_the_hubs_own_clients_read_them() {
    let configured = |variables: &[(&str, &str)]| {
        let value = |name: &str| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_string());
        Hub::configured(value, Some("/home".into())).unwrap()
    };
    let variables = [("HF_HUB_CACHE", "/a"), ("HF_HOME", "~/b"), ("XDG_CACHE_HOME", "/c"), ("HF_HOME", "")];
    for (skipped, cache) in
        ["/a", "/home/b/hub", "/c/huggingface/hub", "/home/.cache/huggingface/hub"].iter().enumerate()
    {
        assert_eq!(configured(&variables[skipped..]).cache, Path::new(cache));
    }
    assert!(configured(&[("HF_HUB_OFFLINE", "True")]).offline);
    assert!(!configured(&[("HF_HUB_OFFLINE", "0")]).offline);
    assert_eq!(configured(&[("HF_ENDPOINT", "http://localhost:1/")]).endpoint, "http://localhost:1");
}
