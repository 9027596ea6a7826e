use std::fs;

use data_encoding::BASE64;
use serde_json::json;

use crate::cap::resident_megabytes;
use crate::process::Process;

/// With glibc's allocator it ends at some 90 MB.
#[test]
fn printing_and_scanning_again_and_again_take_no_more_memory() {
    let folder = tempfile::tempdir().unwrap();
    let mut process = Process::open(folder.path());
    let photo = BASE64.encode(&fs::read("../../ocr/tests/pictures/photo-in-shadow.jpg").unwrap());
    let words = json!({"solutions": "", "notUnique": "", "bands": {}});
    let order = json!({"source": {"kind": "board"}, "options": {}, "words": words});
    let sizes = Vec::from_iter((0..16).map(|round| {
        let kind = if round % 4 == 0 { "png" } else { "pdf" };
        let jobs = [2 * round, 2 * round + 1];
        process.call("print", json!({"job": jobs[0], "order": order, "kind": kind})).unwrap();
        process.call("scan_file", json!({"job": jobs[1], "base64": photo, "corners": null})).unwrap();
        for job in jobs {
            let last = process.wait_for(|event| event["job"] == job && event["event"] == "finished");
            assert_eq!(last["outcome"]["kind"], "done");
        }
        resident_megabytes(process.id()).unwrap()
    }));
    // The least of the last few, since a job's memory goes back only just after its end.
    assert!(sizes[12..].iter().any(|&size| size < 50), "{sizes:?}");
}
