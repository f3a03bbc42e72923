//! A report as one HTML page, with no script and nothing to fetch.

use morphst::{Request, Result};
use quick_xml::escape::escape;

use super::measure::{Route, Runner};
use super::plot;
use super::report::Report;
use super::tables::{self, Table};
use super::test_set::TestSet;
use crate::cli::input::open_translator;

const STYLE: &str = include_str!("page.css");

fn swatch(report: &Report, model: usize) -> String {
    format!(
        r#"<span class="swatch m{}"></span>{}"#,
        model % plot::COLOURS,
        escape(&report.models[model].name)
    )
}

/// Utterances taken evenly through the test set, each drawn as every model translates it.
pub fn samples(report: &Report, set: &TestSet, route: Route, count: usize) -> Result<String> {
    let count = count.min(report.utterances);
    let chosen: Vec<usize> = (0..count).map(|sample| sample * report.utterances / count).collect();
    let given = |&at: &usize| {
        let said = set.said.iter().map(|said| ("said", &said[at]));
        let lines = said.chain(set.references[at].iter().map(|reference| ("reference", reference)));
        let lines: String =
            lines.map(|(name, line)| format!("<dt>{name}</dt><dd dir=auto>{}</dd>", escape(line))).collect();
        format!("<article><h3>Utterance {}</h3><dl>{lines}", escape(&set.ids[at]))
    };
    let mut articles: Vec<String> = chosen.iter().map(given).collect();
    for (place, model) in report.models.iter().enumerate() {
        let translator = open_translator(&model.path, set.language.as_deref())?;
        let mut runner = Runner::new(&translator, set, route, Request { nbest: 1, details: true })?;
        for (article, &at) in articles.iter_mut().zip(&chosen) {
            let translation = runner.translate(set.input(route, at))?;
            let (name, picture) = (swatch(report, place), translator.draw(&translation));
            let text = escape(&translation.text);
            *article +=
                &format!("<dt class=model>{name}</dt><dd class=model><p dir=auto>{text}</p>{picture}</dd>");
        }
    }
    Ok(articles.into_iter().map(|article| article + "</dl></article>\n").collect())
}

fn table(table: &Table) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        let cell = |(column, cell): (usize, &String)| {
            let class = if column < table.names { "" } else { " class=figure" };
            let aside = cell.split_once(" (").filter(|_| column >= table.names);
            let text = aside.map_or_else(
                || escape(cell).into_owned(),
                |(main, rest)| format!("{} <small>({}</small>", escape(main), escape(rest)),
            );
            format!("<{tag}{class}>{text}</{tag}>")
        };
        format!("<tr>{}</tr>\n", cells.iter().enumerate().map(cell).collect::<String>())
    };
    format!(
        "<div class=wide><table>\n{}</table></div>\n",
        table.rows.iter().enumerate().map(row).collect::<String>()
    )
}

fn section(title: &str, note: &str, body: &str) -> String {
    format!("<section><h2>{title}</h2><p class=note>{}</p>\n{body}</section>\n", escape(note))
}

pub fn render(report: &Report, samples: &str) -> String {
    let legend: String =
        (0..report.models.len()).map(|at| format!("<li>{}</li>", swatch(report, at))).collect();
    let figure =
        |plots: String| format!("<figure><ul>{legend}</ul><div class=plots>{plots}</div></figure>\n");
    let mut body = String::new();
    for (at, own) in tables::of(report).iter().enumerate() {
        let contents = match own.title {
            _ if at == 0 => table(own) + &figure(plot::intervals(report)),
            tables::SWEEP => {
                figure(plot::frontiers(report))
                    + "<details><summary>All settings</summary>"
                    + &table(own)
                    + "</details>"
            }
            _ => table(own),
        };
        let dots = if own.title == tables::SWEEP { " A solid dot is the model's default." } else { "" };
        body += &section(own.title, &(own.note.clone() + dots), &contents);
    }
    if !samples.is_empty() {
        let route = report.systems[0].architecture;
        let note = format!(
            "From the {route} architecture. Each token is joined to the morph that wrote it; endings are dark."
        );
        body += &section("Samples", &note, samples);
    }
    let (conditions, version) = (report.conditions(), report.version);
    format!(
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
         <title>morphst benchmark</title>\n<style>\n{STYLE}</style>\n\
         <h1>morphst benchmark</h1>\n<p class=note>{conditions} · morphst {version}</p>\n{body}</html>\n"
    )
}
