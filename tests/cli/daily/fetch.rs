//! `daily fetch`, and plain `daily`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use super::ARCHIVE;
use super::server::{Server, reply};
use crate::lab::{Lab, assert_says, column};

const PAGE: &str = r#"<html><script async src="/js/GoogleGamesPlatformUi/m=_b;a?b=1&amp;c=2"></script>"#;
pub const SCRIPT: &str = r#"var f=new Map([["20250201",{name:"It\'s \u00e9",I:new Qx(2025,2,1),width:4,height:3,level:"P----OO-----"}],
["20250202",{name:"Two",I:new Qx(2025,2,2),width:3,height:3,level:"P---OO---"}],
["29990101",{name:"Later",I:new Qx(2999,1,1),width:3,height:3,level:"P--OO----"}]]);"#;

/// Serves the page at `/`, and leaves the rest to `script`.
fn game(script: impl Fn(&mut TcpStream) + Send + 'static) -> Server {
    Server::new(
        move |path, _, stream| if path == "/" { reply(stream, "200 OK", PAGE) } else { script(stream) },
    )
}

fn serving(script: &str) -> Server {
    let script = script.to_owned();
    game(move |stream| reply(stream, "200 OK", &script))
}

#[track_caller]
fn refusal(server: &Server) -> String {
    Lab::with_archive().harmless_refusal(&["fetch", "--url", &server.url])
}

#[test]
fn the_page_leads_to_the_catalogue_whose_future_days_are_left_out() {
    let (lab, server) = (Lab::empty(), serving(SCRIPT));
    assert_says(&lab.daily(0, &["fetch", "--url", &server.url]).out, "2 new boards, 1 left out");
    assert_eq!(server.requests(), ["/", "/js/GoogleGamesPlatformUi/m=Aeygpd;a?b=1&c=2"]);
    let listed = lab.listed();
    assert_eq!(column(&listed, "name"), ["It's é", "Two"]);
    assert_eq!(listed[0]["origin"], format!("{}/", server.url));

    let before = lab.bytes(ARCHIVE);
    assert_says(&lab.daily(0, &["fetch", "--url", &server.url]).out, "0 new boards, 2 already stored");
    assert!(lab.bytes(ARCHIVE) == before);
}

#[test]
fn today_is_the_users_own() {
    // These zones are 26 hours apart, so the east's today is still to come in the west.
    let east = jiff::tz::offset(14).to_datetime(jiff::Timestamp::now());
    let server = serving(&SCRIPT.replace("29990101", &east.strftime("%Y%m%d").to_string()));
    let lab = Lab::empty();
    for (zone, days) in [("WEST+12", 2), ("EAST-14", 3)] {
        let mut fetch = lab.command(&["daily", "fetch", "--url", &server.url, "--archive", ARCHIVE]);
        assert!(fetch.env("TZ", zone).output().unwrap().status.success());
        assert_eq!(lab.listed().len(), days, "{zone}");
    }
}

#[test]
fn plain_daily_fetches_solves_and_writes_the_site() {
    let (lab, server) = (Lab::empty(), serving(SCRIPT));
    let printed = lab.daily(0, &["--url", &server.url, "--site", "public"]);
    assert_says(&printed.out, "Solved in 1 move, proven shortest.");
    assert!(lab.path("public/index.html").exists());
    assert_eq!(column(&lab.listed(), "solution"), ["D", "D"]);
}

#[test]
fn a_catalogue_that_is_truncated_or_empty_or_too_large_is_refused() {
    let stating =
        |size: u64| game(move |stream| reply(stream, &format!("200 OK\r\nContent-Length: {size}"), SCRIPT));
    for (server, cause) in [
        (serving(&SCRIPT[..SCRIPT.len() - 10]), "(board 29990101): cannot read this entry"),
        (serving(SCRIPT.lines().next().unwrap()), "breaks off after 20250201"),
        (stating(9999), "the reply was cut short, in 3 tries"),
        (serving(""), "it holds no board"),
        (serving("var f=new Map([]);"), "it holds no board"),
        (
            Server::new(|_, _, stream| reply(stream, "200 OK", "<html></html>")),
            "the page names no GoogleGamesPlatformUi script",
        ),
        (stating(99_999_999_999), "too large, over 16 MiB"),
        (serving(&(SCRIPT.to_owned() + &" ".repeat(16 << 20))), "too large, over 16 MiB"),
    ] {
        assert_says(&refusal(&server), cause);
    }
}

#[test]
fn a_reply_that_stalls_times_out() {
    let server = Server::new(|_, _, stream| {
        reply(stream, "200 OK", SCRIPT);
        stream.read_to_end(&mut Vec::new()).ok();
    });
    let refusal =
        Lab::with_archive().harmless_refusal(&["fetch", "--url", &server.url, "--timeout", "100ms"]);
    assert_says(&refusal, "timed out after 100ms (see --timeout), in 3 tries; nothing was stored");
}

#[test]
fn a_server_error_is_tried_three_times_and_a_missing_page_once() {
    for (status, tries) in [("500 Internal Server Error", 3), ("404 Not Found", 1)] {
        let server = Server::new(move |_, _, stream| reply(stream, status, SCRIPT));
        assert_says(&refusal(&server), &format!("the server answered {status}"));
        assert_eq!(server.requests().len(), tries);
    }
    let recovering = Server::new(|_, earlier, stream| {
        reply(stream, if earlier == 0 { "500 Oops" } else { "200 OK" }, SCRIPT)
    });
    assert_says(&Lab::empty().daily(0, &["fetch", "--url", &recovering.url]).out, "2 new boards");
}

#[test]
fn neither_a_script_nor_a_redirect_leads_to_another_server() {
    let other = serving(SCRIPT);
    let (page, moved) = (PAGE.replace("/js", &other.url), format!("302 Found\r\nLocation: {}/s", other.url));
    let linking = Server::new(move |_, _, stream| reply(stream, "200 OK", &page));
    let redirecting = game(move |stream| reply(stream, &moved, ""));
    for server in [linking, redirecting] {
        assert_says(&refusal(&server), &format!("it leads to another host, {}", other.url));
    }
    assert_eq!(other.requests(), [""; 0]);
}

#[test]
fn redirects_on_the_same_server_are_followed_but_not_for_ever() {
    let server = Server::new(|path, _, stream| match path {
        "/old" => reply(stream, "301 Moved\r\nLocation: /new/page", ""),
        "/new/page" => reply(stream, "200 OK", PAGE.replace("/js", "js")),
        _ if path.starts_with("/new/js/") => reply(stream, "200 OK", SCRIPT),
        _ => reply(stream, "302 Found\r\nLocation: /", ""),
    });
    assert_says(&Lab::empty().daily(0, &["fetch", "--url", &format!("{}/old", server.url)]).out, "2 new");
    assert_says(&refusal(&server), "more than 5 redirects");
}

#[test]
fn a_proxy_does_not_catch_loopback_addresses() {
    let (lab, server, proxy) = (Lab::empty(), serving(SCRIPT), serving(""));
    let mut fetch = lab.command(&["daily", "fetch", "--url", &server.url, "--archive", ARCHIVE]);
    fetch.env_clear().envs(["ALL_PROXY", "HTTP_PROXY", "http_proxy"].map(|name| (name, &proxy.url)));
    assert!(fetch.output().unwrap().status.success());
    assert_eq!(proxy.requests(), [""; 0]);
}

#[test]
fn a_short_retry_after_is_waited_for_and_a_long_one_ends_the_tries() {
    let server = Server::new(|_, earlier, stream| {
        reply(stream, if earlier == 0 { "429 Slow\r\nRetry-After: 2" } else { "200 OK" }, SCRIPT)
    });
    let start = Instant::now();
    Lab::empty().daily(0, &["fetch", "--url", &server.url]);
    assert!(start.elapsed() >= Duration::from_secs(2));
    for (wait, words) in [("3600", "tried again in 1h"), ("Tue, 31 Dec 2999 23:59:59 GMT", "years")] {
        let server =
            Server::new(move |_, _, stream| reply(stream, &format!("503 Busy\r\nRetry-After: {wait}"), ""));
        assert_says(&refusal(&server), words);
        assert_eq!(server.requests().len(), 1);
    }
}

#[test]
fn a_socks_proxy_is_used_and_an_unknown_kind_is_refused() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    // It answers in the host's place, so nothing leaves this machine.
    let proxy = thread::spawn(move || {
        let (mut stream, mut greeting, mut request) = (listener.accept().unwrap().0, [0; 2], [0; 16]);
        stream.read_exact(&mut greeting).unwrap();
        stream.read_exact(&mut vec![0; greeting[1].into()]).unwrap();
        stream.write_all(&[5, 0]).unwrap();
        stream.read_exact(&mut request).unwrap();
        stream.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 80]).unwrap();
        BufReader::new(&stream).lines().map(Result::unwrap).find(String::is_empty);
        reply(&mut stream, "200 OK", SCRIPT);
        request
    });
    let lab = Lab::empty();
    let fetch = |kind: &str| {
        let mut fetch = lab.command(&["daily", "fetch", "--url", "http://game.test/", "--archive", ARCHIVE]);
        fetch.env_clear().env("ALL_PROXY", format!("{kind}://127.0.0.1:{port}")).output().unwrap()
    };
    assert_says(&String::from_utf8_lossy(&fetch("socks9").stderr), "ALL_PROXY is not an http://");
    assert_says(&String::from_utf8_lossy(&fetch("socks5h").stdout), "2 new boards");
    assert_eq!(&proxy.join().unwrap()[5..14], b"game.test");
}
