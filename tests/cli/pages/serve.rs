//! `searchlab serve`, on a free port of loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::lab::{Lab, assert_says};

const BOARD: &str = "P---/-OO-/----";
const JSON: &str = "Content-Type: application/json\r\n";

struct Server {
    lab: Lab,
    child: Child,
    host: String,
}

impl Server {
    /// Its default archive is `data/searchlab/archive.sqlite` in the lab, and does not exist yet.
    fn start() -> Self {
        let lab = Lab::empty();
        let mut command = lab.command(&["serve", "--port", "0"]);
        command.env("XDG_DATA_HOME", lab.path("data")).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let host = line.split('/').nth(2).unwrap().to_owned();
        assert!(host.starts_with("127.0.0.1:"), "{line}");
        Self { lab, child, host }
    }

    /// Sends a request, with the right `Host` unless `headers` has one, and does not wait for the reply.
    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: {}\r\n", self.host) };
        let length = body.len();
        let head =
            format!("{line} HTTP/1.1\r\n{host}{headers}Content-Length: {length}\r\nConnection: close\r\n");
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(format!("{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn ask(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        reply(self.send(line, headers, body))
    }

    #[track_caller]
    fn call(&self, path: &str, request: Value) -> Value {
        let (status, body) = self.ask(&format!("POST /api/{path}"), JSON, &request.to_string());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn reply(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    (text[9..12].parse().unwrap(), text.split_once("\r\n\r\n").unwrap().1.to_owned())
}

#[test]
fn every_game_is_dealt_and_won_by_the_solvers_moves() {
    let server = Server::start();
    let games =
        [("tic-tac-go", "easy"), ("ball-sort", "hard"), ("ball-sort-single", "easy"), ("sudoku", "expert")];
    for (game, difficulty) in games {
        let deal = server.call(&format!("{game}/new"), json!({"difficulty": difficulty, "seed": 1}));
        assert_eq!(deal["view"]["standing"], "open");
        let advice = server.call(&format!("{game}/solve"), json!({"puzzle": deal["puzzle"], "moves": []}));
        let line = json!({"puzzle": deal["puzzle"], "moves": advice["win"]["moves"]});
        assert_eq!(server.call(&format!("{game}/move"), line)["standing"], "won", "{game}");
    }
}

#[test]
fn sudoku_has_the_command_lines_daily_puzzle_and_hint() {
    let server = Server::start();
    for (difficulty, strikes) in [("normal", 3), ("challenging", 3), ("expert", 2), ("diabolical", 1)] {
        let deal = server.call("sudoku/new", json!({"difficulty": difficulty}));
        let (puzzle, date) = (deal["puzzle"].as_str().unwrap(), deal["date"].as_str().unwrap());
        let daily = server.lab.exits(0, &["generate", "sudoku", "--difficulty", difficulty, "--date", date]);
        assert_eq!((puzzle, &deal["strikes"]), (&*daily.out, &json!(strikes)));

        let advice = server.call("sudoku/solve", json!({"puzzle": puzzle, "moves": [], "near": "r9c9"}));
        let (cell, digit) = advice["hint"]["move"].as_str().unwrap().split_once('=').unwrap();
        let hint = server.lab.exits(0, &["sudoku", "hint", puzzle.trim(), "--near", "r9c9"]).out;
        assert!(hint.starts_with(cell) && hint.ends_with(&format!("digit {digit}\n")), "{hint}");

        // The first blank mostly has wrong digits that clash with nothing in sight.
        let blank = puzzle.find('.').unwrap();
        let is_open = |digit: &u8| {
            let moves = [format!("r{}c{}={digit}", blank / 9 + 1, blank % 9 + 1)];
            server.call("sudoku/move", json!({"puzzle": puzzle, "moves": moves}))["standing"] == "open"
        };
        assert_eq!((1..=9).filter(is_open).count(), 1);
    }
}

#[test]
fn a_text_is_read_as_the_player_says_and_a_kept_level_plays_on() {
    let server = Server::start();
    let deal = server.call("ball-sort/new", json!({"text": "a b\nb a\n-", "top_first": true}));
    assert_says(deal["puzzle"].as_str().unwrap(), r#"[["b","a"],["a","b"],[]]"#);

    let part_filled = r#"{"id":"1","capacity":3,"tubes":[["a","b","b"],["b","a"],[]]}"#;
    let by_case = r#"{"id":"1","capacity":2,"tubes":[["B","b"],["b","B"],[]]}"#;
    let dealt = server.call("ball-sort/new", json!({"text": part_filled, "partial_colours": true}));
    for puzzle in [json!(part_filled), json!(by_case), dealt["puzzle"].clone()] {
        let advice = server.call("ball-sort/solve", json!({"puzzle": puzzle, "moves": []}));
        let line = json!({"puzzle": puzzle, "moves": advice["win"]["moves"]});
        assert_eq!(server.call("ball-sort/move", line)["standing"], "won");
    }
}

#[test]
fn bad_requests_get_a_4xx_that_names_the_cause() {
    let server = Server::start();
    let line = |moves: Value| json!({"puzzle": BOARD, "moves": moves}).to_string();
    let (fine, solve) = (line(json!([])), "POST /api/tic-tac-go/solve");
    let from = |header: &str| format!("{JSON}{header}\r\n");
    let cases: [(&str, &str, &str, u16, &str); 18] = [
        (solve, JSON, "{", 400, "EOF while parsing"),
        (solve, JSON, &"[".repeat(9999), 400, "malformed request"),
        (solve, JSON, r#"{"puzzle": "", "moves": [], "time": 99}"#, 400, "unknown field `time`"),
        ("POST /api/ball-sort/new", JSON, r#"{"top_frist": true}"#, 422, "did you mean `top_first`?"),
        (solve, JSON, &" ".repeat(8 << 20), 413, "256 KiB at most"),
        (solve, "Content-Type: text/plain\r\n", &fine, 415, "application/json"),
        (solve, &from("Origin: http://example.test"), &fine, 403, "other sites"),
        (solve, &from("Origin: http://127.0.0.1:1"), &fine, 403, "other sites"),
        (solve, &from("Origin: null"), &fine, 403, "other sites"),
        ("GET /", "Host: example.test\r\n", "", 403, "Host header must be"),
        (solve, JSON, &line(json!(["U", "D"])), 422, "walks into a wall"),
        (solve, JSON, &line(json!(vec!["R"; 10_001])), 422, "10000 moves at most"),
        ("POST /api/tic-tac-go/new", JSON, r#"{"text": "PP-/-OO/---"}"#, 422, "found 2 players"),
        ("POST /api/sudoku/new", JSON, r#"{"difficulty": "expret"}"#, 422, "expert"),
        ("POST /api/sudoku/new", JSON, "{}", 422, "give either"),
        ("POST /api/chess/new", JSON, "{}", 404, "no game"),
        ("GET /api/sudoku/new", "", "", 405, "takes POST"),
        ("DELETE /", "", "", 405, "takes GET"),
    ];
    for (line, headers, body, expected, cause) in cases {
        let (status, text) = server.ask(line, headers, body);
        assert_eq!(status, expected, "{line} {headers}: {text}");
        assert_says(&text, cause);
    }
    assert_eq!(server.ask(solve, &from(&format!("Origin: http://{}", server.host)), &fine).0, 200);
    let bump = server.call("tic-tac-go/move", json!({"puzzle": BOARD, "moves": ["U"]}));
    assert_eq!(bump, json!({"refused": "walks into a wall"}));
}

#[test]
fn no_request_names_a_file_on_disk() {
    let server = Server::start();
    server.lab.write("board.html", BOARD);
    let absolute = server.lab.path("board.html").display().to_string();
    for path in ["/board.html", "/scripts/../board.html", "/%2e/board.html", &absolute] {
        assert_eq!(server.ask(&format!("GET {path}"), "", "").0, 404, "{path}");
    }
    assert_eq!(server.ask("POST /api/tic-tac-go/new", JSON, &json!({"text": absolute}).to_string()).0, 422);
}

#[test]
fn a_slow_solve_or_a_silent_client_holds_up_nobody() {
    let server = Server::start();
    let flags =
        ["generate", "ball-sort", "--colours", "24", "--capacity", "10", "--empty", "6", "--count", "1"];
    let request = json!({"puzzle": server.lab.exits(0, &flags).out, "moves": []});
    let _silent = TcpStream::connect(&server.host).unwrap();
    let slow = server.send("POST /api/ball-sort-single/solve", JSON, &request.to_string());

    assert_eq!(server.ask("GET /sudoku.html", "", "").0, 200);
    assert_eq!(
        server.call("tic-tac-go/solve", json!({"puzzle": BOARD, "moves": []}))["win"]["moves"],
        json!(["D"])
    );
    slow.set_nonblocking(true).unwrap();
    assert!(slow.peek(&mut [0]).is_err(), "the slow solve was over first");

    slow.set_nonblocking(false).unwrap();
    let (status, advice) = reply(slow);
    assert!(status == 200 && !advice.contains(r#""shortest":true"#), "{advice}");
}

#[test]
fn a_board_that_is_imported_later_appears_without_a_restart() {
    let server = Server::start();
    assert_says(&server.ask("GET /", "", "").1, "The archive is empty");
    assert!(!server.lab.path("data").exists());
    let import =
        ["daily", "import", "-", "--date", "2026-06-08", "--archive", "data/searchlab/archive.sqlite"];
    server.lab.piped(BOARD, 0, &import);
    assert_says(&server.ask("GET /", "", "").1, "tic-tac-go.html?day=20260608");
    assert_says(&server.ask("GET /tic-tac-go.html?day=20260608", "", "").1, "2026-06-08");
}

#[test]
fn a_port_in_use_and_a_missing_archive_are_named() {
    let Server { lab, host, .. } = &Server::start();
    let port = host.split_once(':').unwrap().1;
    assert_says(&lab.refusal(&["serve", "--port", port]), &format!("port {port} is in use"));
    assert_says(&lab.refusal(&["serve", "--port", "0", "--archive", "absent"]), "no such archive");
}
