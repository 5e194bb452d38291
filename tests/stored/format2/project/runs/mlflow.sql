BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('a8f7c2d654e9');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, exclude_content BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','file:///example/runs/artifacts/0','active',1798527332735,1798527332735,'default');
INSERT INTO "experiments" VALUES(1,'ossbench','file:///example/runs/artifacts','active',1798527333471,1798527333471,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('accuracy_low',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('accuracy_high',9.87758530673945367439e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',1.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',1.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',9.87758530673945811528e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('auc_low',4.86111111111111160454e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('auc_high',4.86111111111111160454e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('eer_low',0.499999999999999,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('eer_high',0.500000000000001,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',8.33333333333333287074e-02,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',8.33333333333333287074e-02,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('accuracy',4.5833333333333337034e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',0.25,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',8.33333333333333259318e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',4.58333333333333314829e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('auc',4.86111111111111160454e-01,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('eer',0.5,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',8.33333333333333287074e-02,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',0.0,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',5.8925565098878945891e-02,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('accuracy_se',4.16666666666666504759e-02,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.616,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.038,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',3.62,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.002,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.014,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.233,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.034,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.015,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('seconds_total',4.95,1798527383836,0,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',4.1666666666666668517e-01,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',1.66666666666666657414e-01,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',1.0,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',4.16666666666666629659e-01,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_auc',4.72222222222222265397e-01,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_eer',0.5,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527383836,2,0,'dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "latest_metrics" VALUES('accuracy_low',5.8333333333333337034e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('accuracy_high',5.8333333333333337034e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',0.0,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',1.0,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',0.0,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',1.0,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',5.83333333333332260117e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',5.83333333333334258519e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('auc_low',2.65105423995146527449e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('auc_high',9.71005687115964688516e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('eer_low',3.33333333333333314829e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('eer_high',3.33333333333333314829e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('accuracy',5.8333333333333337034e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',5.8333333333333337034e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',0.25,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',5.83333333333333259318e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('auc',6.18055555555555580227e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('eer',3.33333333333333314829e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',1.66666666666666657414e-01,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',0.0,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('accuracy_se',0.0,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.002,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.105,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.035,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.033,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('seconds_total',0.385,1798527386111,0,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',5.8333333333333337034e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',8.3333333333333337034e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',0.0,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',5.83333333333333259318e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_auc',6.66666666666666740681e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_eer',3.33333333333333314829e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',3.33333333333333314829e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',3.33333333333333314829e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',3.33333333333333314829e-01,1798527386111,2,0,'3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "latest_metrics" VALUES('accuracy_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('accuracy_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('auc_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('auc_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('eer_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('eer_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',0.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',1.0,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('accuracy',5.41666666666666629659e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',5.83333333333333259318e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',3.33333333333333314829e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',5.41666666666666740681e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('auc',0.625,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('eer',4.16666666666666740681e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',5.8333333333333337034e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',4.16666666666666629659e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',4.16666666666666629659e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',1.76776695296636837673e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('accuracy_se',1.24999999999999958366e-01,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.002,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.104,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.042,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.025,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('seconds_total',0.356,1798527388180,0,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',6.66666666666666629659e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',6.66666666666666629659e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',0.0,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',6.66666666666666740681e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_auc',9.44444444444444419772e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_eer',1.66666666666666657414e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',6.66666666666666629659e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',6.66666666666666629659e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',6.66666666666666629659e-01,1798527388180,2,0,'4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "latest_metrics" VALUES('accuracy_low',0.5,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('accuracy_high',0.5,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.1_low',0.0,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.1_high',4.41887727479121861229e-01,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.01_low',0.0,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.01_high',4.41887727479121861229e-01,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('accuracy',0.5,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.1',8.33333333333333287074e-02,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.01',8.33333333333333287074e-02,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',0.0,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('accuracy_se',0.0,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.054,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.001,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',4.029,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.001,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.002,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.005,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.039,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.012,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('seconds_total',4.63,1798527399145,0,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',0.5,1798527399145,3,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('fold_dir_at_far_0.1',0.25,1798527399145,3,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('fold_dir_at_far_0.01',0.25,1798527399145,3,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('cmc',1.0,1798527399145,2,0,'1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "latest_metrics" VALUES('blufr_vr_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr_high',1.05965441153462056056e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr_mean_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr_mean_high',1.18156937380816326466e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_dir_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_dir_high',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_dir_mean_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_dir_mean_high',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('auc_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('auc_high',1.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('eer_low',3.96782559777143661872e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('eer_high',7.21620974163757811226e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',1.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',4.72627749523265250353e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',1.18156937380816312588e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.0001_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.0001_high',1.18156937380816312588e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.00001_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.00001_high',1.18156937380816312588e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.000001_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.000001_high',1.18156937380816312588e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.1_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.1_high',5.71091864007278848802e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.01_low',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.01_high',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr',-3.57080657218185326673e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr_mean',8.62068965517241367346e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_dir',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_dir_mean',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('auc',0.413250244133093,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('eer',5.59201766970450764304e-01,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',7.75862068965517265306e-02,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',3.44827586206896546938e-02,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',8.62068965517241367346e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.0001',8.62068965517241367346e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.00001',8.62068965517241367346e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.000001',8.62068965517241367346e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.1',4.16666666666666643537e-02,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('dir_at_far_0.01',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr_sd',1.21914962273542669402e-02,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('blufr_vr_se',8.62068965517241193874e-03,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.012,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',0.0,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.001,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.009,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.168,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.043,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.019,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('seconds_total',0.423,1798527403936,0,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_blufr_vr',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_blufr_dir',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_auc',3.55723940200696253643e-01,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_eer',5.71984435797665335954e-01,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.0001',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.00001',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.000001',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_dir_at_far_0.1',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('fold_dir_at_far_0.01',0.0,1798527403936,2,0,'681eebf353514af280354591f9794445');
INSERT INTO "latest_metrics" VALUES('eer_low',1.73016427236831971114e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('eer_high',4.60379829731499656819e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',0.206799436050202,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',7.48581471371441153905e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',1.10811687538903136385e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',4.59942928893198377249e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',1.10811687538903136385e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',3.82618626667248440398e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.0001_low',1.10811687538903136385e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.0001_high',3.82618626667248440398e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.00001_low',1.10811687538903136385e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.00001_high',3.82618626667248440398e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.000001_low',1.10811687538903136385e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.000001_high',3.82618626667248440398e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('auc',7.25908014709586435486e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('eer',3.84615384615384525712e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',4.61538461538461564082e-01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',7.6923076923076927347e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',7.6923076923076927347e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.0001',7.6923076923076927347e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.00001',7.6923076923076927347e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.000001',7.6923076923076927347e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('auc_se',8.60669167493760406406e-02,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.036,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.0,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',0.001,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.001,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_pool',0.01,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.002,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.032,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.025,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('seconds_total',0.263,1798527408061,0,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_auc',7.25908014709586435486e-01,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_eer',3.84615384615384525712e-01,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',4.61538461538461564082e-01,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',7.6923076923076927347e-02,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',7.6923076923076927347e-02,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.0001',7.6923076923076927347e-02,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.00001',7.6923076923076927347e-02,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.000001',7.6923076923076927347e-02,1798527408061,1,0,'5e43381fae244167a674a832a417fa80');
INSERT INTO "latest_metrics" VALUES('accuracy_low',0.0,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('accuracy_high',1.0,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('accuracy',0.5,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('accuracy_ci95',5.65803263805833234201e-01,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',0.5,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('accuracy_se',2.8867513459481292104e-01,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.001,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.0,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.0,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.023,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.01,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('seconds_total',0.144,1798527410476,0,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',0.0,1798527410476,3,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('cmc',1.0,1798527410476,2,0,'f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "latest_metrics" VALUES('accuracy_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('accuracy_high',1.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',1.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',6.66666666666666629659e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',6.66666666666666629659e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',1.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('auc_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('auc_high',1.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('eer_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('eer_high',1.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',8.33333333333333287074e-02,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',8.33333333333333287074e-02,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('accuracy',4.5833333333333337034e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',4.16666666666666629659e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',6.66666666666666629659e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',4.5833333333333337034e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('auc',0.5,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('eer',4.16666666666666629659e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',8.33333333333333287074e-02,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',0.0,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',1.76776695296636920939e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('accuracy_se',1.25000000000000027755e-01,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.181,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.002,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',0.004,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.023,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.079,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.143,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.058,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.372,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('seconds_total',1.725,1798527415388,0,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',5.8333333333333337034e-01,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',1.66666666666666657414e-01,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',6.66666666666666629659e-01,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',5.8333333333333337034e-01,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_auc',5.8333333333333337034e-01,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_eer',3.3333333333333337034e-01,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527415388,2,0,'ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "latest_metrics" VALUES('accuracy_low',2.07344881595632413162e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('accuracy_high',8.42655118404367575735e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',1.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',1.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',2.07344881595632413162e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',8.42655118404367575735e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('auc_low',3.10399173037161357768e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('auc_high',7.2335082696283858894e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('eer_low',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('eer_high',1.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',0.125,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',0.125,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',6.35310236808734773994e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',6.35310236808734773994e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('cllr_low',9.93480655524655364985e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('cllr_high',1.00643003838106315228e+00,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('min_cllr_low',4.53428830423241113756e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('min_cllr_high',1.50442799977283492296e+00,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('eer_hull_low',4.13744097664543619696e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('eer_hull_high',4.74627995358712306828e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fmr_ratio_low',5.01798161578436485719e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fmr_ratio_high',4.15603254775563346612e+00,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fnmr_ratio_low',5.60620766195588426938e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fnmr_ratio_high',2.747937476412322777e+00,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('accuracy',0.525,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',0.375,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',0.575,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',0.525,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('auc',0.516875,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('eer',0.5,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',0.125,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',0.0,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('cllr',9.99955346952859258635e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('min_cllr',9.78928415098038073871e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('eer_hull',4.44186046511627963262e-01,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',3.53553390593274105557e-02,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('accuracy_se',2.50000000000000222044e-02,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fmr_ratio',1.375,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fnmr_ratio',1.20574162679425822553e+00,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.698,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.017,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',0.028,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.036,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.002,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.124,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.046,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.053,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('seconds_total',1.17,1798527423182,0,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',0.5,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',0.25,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',0.75,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',0.5,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_auc',0.485,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_eer',0.55,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',0.1,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',0.1,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',0.1,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_cllr',9.99445777686296943365e-01,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_min_cllr',8.95247682362664387589e-01,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('fold_eer_hull',4.21875000000000111022e-01,1798527423182,2,0,'1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "latest_metrics" VALUES('accuracy_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('accuracy_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('auc_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('auc_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('eer_low',0.75,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('eer_high',0.75,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',0.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',1.0,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('accuracy',0.375,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',0.375,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',0.875,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',0.375,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('auc',0.265625,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('eer',0.75,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',0.125,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',0.125,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',0.125,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('accuracy_sd',1.76776695296636893184e-01,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('accuracy_se',0.125,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.096,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_detector',3.115,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_preprocess',0.018,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_descriptor',0.002,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_normalize',0.024,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_similarity',0.001,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_classifier',0.04,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_copies',0.069,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_measures',0.02,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('seconds_total',3.849,1798527430454,0,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',0.5,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',0.0,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',1.0,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',0.5,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_auc',0.1875,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_eer',0.75,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527430454,2,0,'4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "latest_metrics" VALUES('accuracy_low',7.07974859382495824711e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('accuracy_high',9.80357502762449817268e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_low',7.38314206558226410193e-03,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('false_accept_rate_high',5.2631438916795669769e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_low',8.02375815335019774987e-03,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('false_reject_rate_high',5.05375218374564116885e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_low',6.8192594564304809257e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy_high',9.8259011153545283701e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('auc_low',9.08310619996597345959e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('auc_high',0.986111111111111,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('eer_low',0.0,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('eer_high',2.65696928049931946347e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_low',7.05753299013413437634e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1_high',1.0,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_low',5.01523876892962516826e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01_high',1.0,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_low',5.01523876892962516826e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001_high',1.0,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('cllr_low',3.91526736101973860115e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('cllr_high',7.61983870459343903824e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('min_cllr_low',0.0727964869697856,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('min_cllr_high',3.93056010180444892476e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('eer_hull_low',3.53751491621950922561e-02,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('eer_hull_high',1.90644563051510673723e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('accuracy',9.16666666666666629659e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('false_accept_rate',8.33333333333333287074e-02,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('false_reject_rate',8.33333333333333287074e-02,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('balanced_accuracy',9.16666666666666629659e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('accuracy_se',5.64169333655275134775e-02,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('auc',0.986111111111111,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('eer',8.33333333333333287074e-02,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.1',1.0,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.01',8.3333333333333337034e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('tar_at_far_0.001',8.3333333333333337034e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('cllr',5.4620239633609823926e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('min_cllr',1.14786979256811180749e-01,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('eer_hull',5.55555555555555524716e-02,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('seconds_read',0.087,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('seconds_total',1.457,1798527433263,0,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_accuracy',9.16666666666666629659e-01,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_false_accept_rate',8.33333333333333287074e-02,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_false_reject_rate',8.33333333333333287074e-02,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_balanced_accuracy',9.16666666666666629659e-01,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_auc',0.986111111111111,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_eer',8.33333333333333287074e-02,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.1',1.0,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.01',8.3333333333333337034e-01,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_tar_at_far_0.001',8.3333333333333337034e-01,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_cllr',5.4620239633609823926e-01,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_min_cllr',1.14786979256811180749e-01,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
INSERT INTO "latest_metrics" VALUES('fold_eer_hull',5.55555555555555524716e-02,1798527433263,1,0,'d8c3505869024b629468f3d50a08eb54');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('accuracy_low',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',9.87758530673945367439e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',1.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',1.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',9.87758530673945811528e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('auc_low',4.86111111111111160454e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('auc_high',4.86111111111111160454e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('eer_low',0.499999999999999,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('eer_high',0.500000000000001,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',8.33333333333333287074e-02,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',8.33333333333333287074e-02,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('accuracy',4.5833333333333337034e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',0.25,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',8.33333333333333259318e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',4.58333333333333314829e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('auc',4.86111111111111160454e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('eer',0.5,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',8.33333333333333287074e-02,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',5.8925565098878945891e-02,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',4.16666666666666504759e-02,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.616,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.038,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',3.62,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.002,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.014,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.233,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.034,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.015,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('seconds_total',4.95,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',3.33333333333333314829e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',6.66666666666666629659e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',0.5,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_auc',4.72222222222222265397e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_eer',5.00000000000000111022e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',4.1666666666666668517e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',1.66666666666666657414e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',1.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',4.16666666666666629659e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_auc',4.72222222222222265397e-01,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_eer',0.5,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527383836,'dafac64380cb40e0a0ba1e3ec5b41b0c',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',0.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',1.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',0.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',1.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',5.83333333333332260117e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',5.83333333333334258519e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('auc_low',2.65105423995146527449e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('auc_high',9.71005687115964688516e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('eer_low',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('eer_high',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('accuracy',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',0.25,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',5.83333333333333259318e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('auc',6.18055555555555580227e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('eer',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',1.66666666666666657414e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',0.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',0.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.002,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.105,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.035,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.033,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('seconds_total',0.385,1798527386111,'3942793b4ae5497ab8765a5c74f14554',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',0.5,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_auc',0.611111111111111,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_eer',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',5.8333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',8.3333333333333337034e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',0.0,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',5.83333333333333259318e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_auc',6.66666666666666740681e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_eer',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',3.33333333333333314829e-01,1798527386111,'3942793b4ae5497ab8765a5c74f14554',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('auc_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('auc_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('eer_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('eer_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',1.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('accuracy',5.41666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',5.83333333333333259318e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',3.33333333333333314829e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',5.41666666666666740681e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('auc',0.625,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('eer',4.16666666666666740681e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',5.8333333333333337034e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',4.16666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',4.16666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',1.76776695296636837673e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',1.24999999999999958366e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.002,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.104,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.042,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.025,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('seconds_total',0.356,1798527388180,'4b50e47bbde2400c9f37d56028628c57',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',4.1666666666666668517e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',0.5,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',6.66666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',4.16666666666666740681e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_auc',3.33333333333333314829e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_eer',6.66666666666666740681e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',1.66666666666666657414e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',1.66666666666666657414e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',1.66666666666666657414e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',6.66666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',6.66666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',0.0,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',6.66666666666666740681e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_auc',9.44444444444444419772e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_eer',1.66666666666666657414e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',6.66666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',6.66666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',6.66666666666666629659e-01,1798527388180,'4b50e47bbde2400c9f37d56028628c57',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.1_low',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.1_high',4.41887727479121861229e-01,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.01_low',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.01_high',4.41887727479121861229e-01,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('accuracy',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.1',8.33333333333333287074e-02,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.01',8.33333333333333287074e-02,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.054,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.001,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',4.029,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.001,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.002,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.005,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.039,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.012,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('seconds_total',4.63,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',1,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.1',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',1,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.01',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',2,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.1',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',2,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.01',0.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',2,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',3,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.1',0.25,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',3,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.01',0.25,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',3,0);
INSERT INTO "metrics" VALUES('cmc',0.5,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',1,0);
INSERT INTO "metrics" VALUES('cmc',1.0,1798527399145,'1a85cd38071541fd9b35ddfacc8ec66a',2,0);
INSERT INTO "metrics" VALUES('blufr_vr_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr_high',1.05965441153462056056e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr_mean_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr_mean_high',1.18156937380816326466e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_dir_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_dir_high',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_dir_mean_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_dir_mean_high',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('auc_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('auc_high',1.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('eer_low',3.96782559777143661872e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('eer_high',7.21620974163757811226e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',1.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',4.72627749523265250353e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',1.18156937380816312588e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.0001_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.0001_high',1.18156937380816312588e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.00001_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.00001_high',1.18156937380816312588e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.000001_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.000001_high',1.18156937380816312588e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.1_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.1_high',5.71091864007278848802e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.01_low',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.01_high',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr',-3.57080657218185326673e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr_mean',8.62068965517241367346e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_dir',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_dir_mean',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('auc',0.413250244133093,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('eer',5.59201766970450764304e-01,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',7.75862068965517265306e-02,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',3.44827586206896546938e-02,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',8.62068965517241367346e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.0001',8.62068965517241367346e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.00001',8.62068965517241367346e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.000001',8.62068965517241367346e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.1',4.16666666666666643537e-02,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('dir_at_far_0.01',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr_sd',1.21914962273542669402e-02,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('blufr_vr_se',8.62068965517241193874e-03,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.012,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',0.0,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.001,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.009,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.168,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.043,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.019,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('seconds_total',0.423,1798527403936,'681eebf353514af280354591f9794445',0,0);
INSERT INTO "metrics" VALUES('fold_blufr_vr',1.72413793103448273469e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_blufr_dir',0.0,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_auc',4.70776548065489797156e-01,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_eer',5.46419098143236081632e-01,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',1.55172413793103453061e-01,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',6.89655172413793093877e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',1.72413793103448273469e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.0001',1.72413793103448273469e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.00001',1.72413793103448273469e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.000001',1.72413793103448273469e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.1',8.33333333333333287074e-02,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.01',0.0,1798527403936,'681eebf353514af280354591f9794445',1,0);
INSERT INTO "metrics" VALUES('fold_blufr_vr',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_blufr_dir',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_auc',3.55723940200696253643e-01,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_eer',5.71984435797665335954e-01,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.0001',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.00001',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.000001',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.1',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('fold_dir_at_far_0.01',0.0,1798527403936,'681eebf353514af280354591f9794445',2,0);
INSERT INTO "metrics" VALUES('eer_low',1.73016427236831971114e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('eer_high',4.60379829731499656819e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',0.206799436050202,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',7.48581471371441153905e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',1.10811687538903136385e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',4.59942928893198377249e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',1.10811687538903136385e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',3.82618626667248440398e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.0001_low',1.10811687538903136385e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.0001_high',3.82618626667248440398e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.00001_low',1.10811687538903136385e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.00001_high',3.82618626667248440398e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.000001_low',1.10811687538903136385e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.000001_high',3.82618626667248440398e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('auc',7.25908014709586435486e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('eer',3.84615384615384525712e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',4.61538461538461564082e-01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.0001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.00001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.000001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('auc_se',8.60669167493760406406e-02,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.036,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.0,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',0.001,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.001,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_pool',0.01,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.002,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.032,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.025,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('seconds_total',0.263,1798527408061,'5e43381fae244167a674a832a417fa80',0,0);
INSERT INTO "metrics" VALUES('fold_auc',7.25908014709586435486e-01,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_eer',3.84615384615384525712e-01,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',4.61538461538461564082e-01,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.0001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.00001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.000001',7.6923076923076927347e-02,1798527408061,'5e43381fae244167a674a832a417fa80',1,0);
INSERT INTO "metrics" VALUES('accuracy_low',0.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',1.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('accuracy',0.5,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('accuracy_ci95',5.65803263805833234201e-01,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',0.5,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',2.8867513459481292104e-01,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.001,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.023,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.01,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('seconds_total',0.144,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',1.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',2,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',3,0);
INSERT INTO "metrics" VALUES('cmc',0.5,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',1,0);
INSERT INTO "metrics" VALUES('cmc',1.0,1798527410476,'f1bbba8bffa4487f96058aaf1c5c3ff9',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',1.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',1.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',1.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('auc_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('auc_high',1.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('eer_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('eer_high',1.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',8.33333333333333287074e-02,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',8.33333333333333287074e-02,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('accuracy',4.5833333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',4.16666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',4.5833333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('auc',0.5,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('eer',4.16666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',8.33333333333333287074e-02,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',1.76776695296636920939e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',1.25000000000000027755e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.181,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.002,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',0.004,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.023,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.079,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.143,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.058,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.372,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('seconds_total',1.725,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',3.33333333333333314829e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',3.3333333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_auc',3.05555555555555635738e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_eer',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',5.8333333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',1.66666666666666657414e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',6.66666666666666629659e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',5.8333333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_auc',5.8333333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_eer',3.3333333333333337034e-01,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527415388,'ef5b7fb42b824813a0ac5c5a94a4eb26',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',2.07344881595632413162e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',8.42655118404367575735e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',1.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',1.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',2.07344881595632413162e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',8.42655118404367575735e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('auc_low',3.10399173037161357768e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('auc_high',7.2335082696283858894e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('eer_low',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('eer_high',1.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',0.125,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',0.125,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',6.35310236808734773994e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',6.35310236808734773994e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('cllr_low',9.93480655524655364985e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('cllr_high',1.00643003838106315228e+00,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('min_cllr_low',4.53428830423241113756e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('min_cllr_high',1.50442799977283492296e+00,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('eer_hull_low',4.13744097664543619696e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('eer_hull_high',4.74627995358712306828e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fmr_ratio_low',5.01798161578436485719e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fmr_ratio_high',4.15603254775563346612e+00,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fnmr_ratio_low',5.60620766195588426938e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fnmr_ratio_high',2.747937476412322777e+00,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('accuracy',0.525,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',0.375,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',0.575,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',0.525,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('auc',0.516875,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('eer',0.5,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',0.125,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('cllr',9.99955346952859258635e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('min_cllr',9.78928415098038073871e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('eer_hull',4.44186046511627963262e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',3.53553390593274105557e-02,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',2.50000000000000222044e-02,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fmr_ratio',1.375,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fnmr_ratio',1.20574162679425822553e+00,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.698,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.017,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',0.028,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.036,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.002,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.124,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.046,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.053,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('seconds_total',1.17,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.55,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',0.5,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',0.4,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',0.55,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_auc',0.5175,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_eer',4.49999999999999955591e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.1,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_cllr',1.00046491621942168492e+00,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_min_cllr',9.77963110861733708745e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_eer_hull',4.26666666666666638541e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',0.25,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',0.75,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',0.5,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_auc',0.485,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_eer',0.55,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.1,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.1,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.1,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_cllr',9.99445777686296943365e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_min_cllr',8.95247682362664387589e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('fold_eer_hull',4.21875000000000111022e-01,1798527423182,'1c6bfb62b1bc4a7e93e91309285b2fd2',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('auc_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('auc_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('eer_low',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('eer_high',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('accuracy',0.375,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',0.375,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',0.875,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',0.375,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('auc',0.265625,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('eer',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',0.125,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',0.125,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',0.125,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('accuracy_sd',1.76776695296636893184e-01,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',0.125,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.096,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_detector',3.115,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_preprocess',0.018,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_descriptor',0.002,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_normalize',0.024,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_similarity',0.001,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_classifier',0.04,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_copies',0.069,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_measures',0.02,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('seconds_total',3.849,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.25,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',0.25,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_auc',0.375,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_eer',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.25,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.25,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.25,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',1,0);
INSERT INTO "metrics" VALUES('fold_accuracy',0.5,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',1.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',0.5,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_auc',0.1875,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_eer',0.75,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',0.0,1798527430454,'4d319c23a1324383a0e7bd94d485f92a',2,0);
INSERT INTO "metrics" VALUES('accuracy_low',7.07974859382495824711e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('accuracy_high',9.80357502762449817268e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_low',7.38314206558226410193e-03,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate_high',5.2631438916795669769e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_low',8.02375815335019774987e-03,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate_high',5.05375218374564116885e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_low',6.8192594564304809257e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy_high',9.8259011153545283701e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('auc_low',9.08310619996597345959e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('auc_high',0.986111111111111,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('eer_low',0.0,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('eer_high',2.65696928049931946347e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_low',7.05753299013413437634e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1_high',1.0,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_low',5.01523876892962516826e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01_high',1.0,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_low',5.01523876892962516826e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001_high',1.0,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('cllr_low',3.91526736101973860115e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('cllr_high',7.61983870459343903824e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('min_cllr_low',0.0727964869697856,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('min_cllr_high',3.93056010180444892476e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('eer_hull_low',3.53751491621950922561e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('eer_hull_high',1.90644563051510673723e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('accuracy',9.16666666666666629659e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('false_accept_rate',8.33333333333333287074e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('false_reject_rate',8.33333333333333287074e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('balanced_accuracy',9.16666666666666629659e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('accuracy_se',5.64169333655275134775e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('auc',0.986111111111111,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('eer',8.33333333333333287074e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.1',1.0,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.01',8.3333333333333337034e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('tar_at_far_0.001',8.3333333333333337034e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('cllr',5.4620239633609823926e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('min_cllr',1.14786979256811180749e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('eer_hull',5.55555555555555524716e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('seconds_read',0.087,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('seconds_total',1.457,1798527433263,'d8c3505869024b629468f3d50a08eb54',0,0);
INSERT INTO "metrics" VALUES('fold_accuracy',9.16666666666666629659e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_false_accept_rate',8.33333333333333287074e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_false_reject_rate',8.33333333333333287074e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_balanced_accuracy',9.16666666666666629659e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_auc',0.986111111111111,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_eer',8.33333333333333287074e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.1',1.0,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.01',8.3333333333333337034e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_tar_at_far_0.001',8.3333333333333337034e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_cllr',5.4620239633609823926e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_min_cllr',1.14786979256811180749e-01,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
INSERT INTO "metrics" VALUES('fold_eer_hull',5.55555555555555524716e-02,1798527433263,'d8c3505869024b629468f3d50a08eb54',1,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('classifier','linear_svm','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('classifier.C','1.0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('dataset','demo','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('dataset.columns','null','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('dataset.seed','0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('dataset.size','0.03','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('descriptor','lbp','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('descriptor.columns','2','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('descriptor.radius','3.0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('descriptor.rows','2','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('descriptor.shares','false','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('detector','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('experiment','null','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('fusion','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('group_by','null','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('landmarks','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('measures','[]','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('metric','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('mirror','false','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('normalize','sqrt','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('pool','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('pose','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('preprocess','crop','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('preprocess.height','150','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('preprocess.up','0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('preprocess.width','86','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('preprocess.wiener','0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('protocol','unrestricted','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('protocol.background','all','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('protocol.folds','2','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','12','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('protocol.view','2','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('score_norm','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('seed','0','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('settings','default','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('train_on','none','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "params" VALUES('experiment','null','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('settings','default','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('measures','[]','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('group_by','null','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('mirror','false','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('seed','0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('landmarks','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('pose','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('preprocess','crop','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('preprocess.height','150','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('preprocess.width','86','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('preprocess.up','0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('preprocess.wiener','0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('descriptor','lbp','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('descriptor.radius','3.0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('descriptor.rows','2','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('descriptor.columns','2','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('descriptor.shares','false','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('normalize','sqrt','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('metric','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('pool','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('similarity','cosine','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('score_norm','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('classifier','linear_svm','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('classifier.C','1.0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('fusion','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('protocol','unrestricted','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('protocol.view','2','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('protocol.background','all','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('protocol.folds','2','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','12','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('dataset','demo','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('dataset.seed','0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('dataset.size','0.03','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('dataset.columns','null','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('detector','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('train_on','none','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "params" VALUES('experiment','null','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('settings','default','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('measures','[]','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('group_by','null','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('mirror','false','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('seed','0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('landmarks','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('pose','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('preprocess','crop','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('preprocess.height','150','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('preprocess.width','86','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('preprocess.up','0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('preprocess.wiener','0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('descriptor','lbp','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('descriptor.radius','3.0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('descriptor.rows','2','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('descriptor.columns','2','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('descriptor.shares','false','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('normalize','sqrt','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('metric','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('pool','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('similarity','oss','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('similarity.ridge','0.1','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('similarity.symmetric','true','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('similarity.cutoff','1e-11','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('score_norm','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('classifier','linear_svm','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('classifier.C','1.0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('fusion','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('protocol','unrestricted','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('protocol.view','2','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('protocol.background','all','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('protocol.folds','2','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','12','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('dataset','demo','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('dataset.seed','0','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('dataset.size','0.03','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('dataset.columns','null','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('detector','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('train_on','none','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "params" VALUES('experiment','null','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('settings','default','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('measures','[]','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('group_by','null','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('mirror','false','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('seed','0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('landmarks','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('pose','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('preprocess','crop','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('preprocess.height','150','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('preprocess.width','86','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('preprocess.up','0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('preprocess.wiener','0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('descriptor','lbp','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('descriptor.radius','3.0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('descriptor.rows','2','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('descriptor.columns','2','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('descriptor.shares','false','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('normalize','sqrt','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('metric','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('pool','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('similarity','multi_oss_id','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('similarity.people','3','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('similarity.min_images','2','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('similarity.ridge','0.1','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('similarity.random_state','null','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('similarity.cutoff','1e-11','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('score_norm','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('classifier','linear_svm','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('classifier.C','1.0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('fusion','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('protocol','unrestricted','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('protocol.view','2','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('protocol.background','all','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('protocol.folds','2','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','12','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('dataset','demo','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('dataset.seed','0','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('dataset.size','0.03','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('dataset.columns','null','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('detector','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('train_on','none','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "params" VALUES('experiment','null','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('settings','default','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('measures','[]','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('group_by','null','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('mirror','false','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('seed','0','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('landmarks','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('pose','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('preprocess','crop','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('preprocess.height','150','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('preprocess.width','86','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('preprocess.up','0','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('preprocess.wiener','0','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('descriptor','lbp','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('descriptor.radius','3.0','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('descriptor.rows','2','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('descriptor.columns','2','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('descriptor.shares','false','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('normalize','sqrt','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('metric','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('pool','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('similarity','cosine','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('score_norm','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('classifier','nearest','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('fusion','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol','identification','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.classes','2','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.repeats','3','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.gallery','2','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.probes','2','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.unknown','1','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.negatives','auto','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('protocol.n_negatives','null','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('dataset','demo','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('dataset.seed','0','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('dataset.size','0.03','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('dataset.columns','null','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('detector','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('train_on','none','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "params" VALUES('experiment','null','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('settings','default','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('measures','[]','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('group_by','null','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('mirror','false','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('seed','0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('landmarks','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('pose','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('preprocess','crop','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('preprocess.height','150','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('preprocess.width','86','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('preprocess.up','0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('preprocess.wiener','0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('descriptor','lbp','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('descriptor.radius','3.0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('descriptor.rows','2','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('descriptor.columns','2','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('descriptor.shares','false','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('normalize','sqrt','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('metric','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('pool','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('similarity','cosine','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('score_norm','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('classifier','linear_svm','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('classifier.C','1.0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('fusion','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('protocol','blufr','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('protocol.config','/example/blufr.mat','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('dataset','demo','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('dataset.seed','0','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('dataset.size','0.02','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('dataset.columns','null','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('detector','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('train_on','none','681eebf353514af280354591f9794445');
INSERT INTO "params" VALUES('experiment','null','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('settings','default','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('measures','[]','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('group_by','null','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('mirror','false','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('seed','0','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('landmarks','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('pose','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('preprocess','crop','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('preprocess.height','150','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('preprocess.width','86','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('preprocess.up','0','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('preprocess.wiener','0','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('descriptor','lbp','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('descriptor.radius','3.0','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('descriptor.rows','2','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('descriptor.columns','2','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('descriptor.shares','false','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('normalize','sqrt','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('metric','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('pool','media','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('similarity','cosine','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('score_norm','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('classifier','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('fusion','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('protocol','templates','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('protocol.members','null','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('protocol.pairs','null','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('dataset','demo','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('dataset.seed','0','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('dataset.size','0.03','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('dataset.columns','null','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('detector','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('train_on','none','5e43381fae244167a674a832a417fa80');
INSERT INTO "params" VALUES('experiment','null','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('settings','default','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('measures','[]','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('group_by','null','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('mirror','false','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('seed','0','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('landmarks','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('pose','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('preprocess','crop','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('preprocess.height','150','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('preprocess.width','86','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('preprocess.up','0','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('preprocess.wiener','0','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('descriptor','lbp','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('descriptor.radius','3.0','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('descriptor.rows','2','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('descriptor.columns','2','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('descriptor.shares','false','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('normalize','sqrt','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('metric','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('pool','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('similarity','cosine','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('score_norm','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('classifier','nearest','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('fusion','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('protocol','episodes','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('protocol.ways','2','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('protocol.shots','1','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('protocol.queries','1','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('protocol.episodes','3','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('protocol.base','0.5','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('dataset','demo','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('dataset.seed','0','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('dataset.size','0.03','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('dataset.columns','null','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('detector','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('train_on','none','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "params" VALUES('experiment','null','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('settings','default','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('measures','[]','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('group_by','null','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('mirror','false','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('seed','0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('landmarks','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('pose','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('preprocess','crop','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('preprocess.height','150','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('preprocess.width','86','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('preprocess.up','0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('preprocess.wiener','0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('descriptor','lbp','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('descriptor.radius','3.0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('descriptor.rows','2','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('descriptor.columns','2','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('descriptor.shares','false','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('normalize','sqrt','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('metric','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('pool','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('similarity','tuned','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('score_norm','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('classifier','linear_svm','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('classifier.C','1.0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('fusion','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('protocol','unrestricted','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('protocol.view','2','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('protocol.background','all','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('protocol.folds','2','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','12','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('dataset','demo','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('dataset.seed','0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('dataset.size','0.06','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('dataset.columns','null','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('detector','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('train_on','none','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('tune.grid','similarity=cosine,euclidean','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('tune.measure','null','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('tune.inner_splits','2','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('tune.sample','null','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "params" VALUES('experiment','null','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('settings','default','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('measures','[calibration]','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('group_by','side','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('mirror','false','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('seed','0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('landmarks','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('pose','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('preprocess','crop','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('preprocess.height','150','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('preprocess.width','86','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('preprocess.up','0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('preprocess.wiener','0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('descriptor','lbp','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('descriptor.radius','3.0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('descriptor.rows','2','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('descriptor.columns','2','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('descriptor.shares','false','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('normalize','sqrt','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('metric','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('pool','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('similarity','cosine','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('score_norm','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('classifier','logistic','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('classifier.C','1.0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('fusion','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('protocol','unrestricted','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('protocol.view','2','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('protocol.background','all','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('protocol.folds','2','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','40','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('dataset','demo','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('dataset.seed','0','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('dataset.size','0.06','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('dataset.columns','/example/sides.csv','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('detector','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('train_on','none','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "params" VALUES('experiment','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('settings','default','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('measures','[]','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('group_by','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('mirror','false','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('seed','0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('landmarks','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('pose','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('preprocess','crop','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('preprocess.height','150','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('preprocess.width','86','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('preprocess.up','0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('preprocess.wiener','0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('descriptor','lbp','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('descriptor.radius','3.0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('descriptor.rows','2','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('descriptor.columns','2','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('descriptor.shares','false','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('normalize','sqrt','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('metric','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('pool','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('similarity','cosine','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('score_norm','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('classifier','linear_svm','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('classifier.C','1.0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('fusion','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('protocol','unrestricted','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('protocol.view','2','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('protocol.background','all','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('protocol.folds','2','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','8','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset','folder','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.root','/example/faces','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.pairs','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.people','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.depth','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.outside_data','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.classes','auto','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.pair_columns','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('dataset.columns','null','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('detector','dlib','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('detector.several','largest','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('detector.longest','1024','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('detector.threshold','0.0','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('detector.size','250','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('train_on','none','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "params" VALUES('scores','measure','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "params" VALUES('distances','false','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "params" VALUES('threshold','1.0','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "params" VALUES('group_by','null','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "params" VALUES('like','null','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "params" VALUES('experiment','null','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('settings','default','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('measures','[]','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('group_by','null','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('mirror','false','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('seed','0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('landmarks','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('pose','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('preprocess','crop','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('preprocess.height','150','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('preprocess.width','86','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('preprocess.up','0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('preprocess.wiener','0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('preprocess.stretch','0.0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('descriptor','lbp','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('descriptor.radius','3.0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('descriptor.rows','2','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('descriptor.columns','2','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('descriptor.shares','false','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('normalize','sqrt','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('metric','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('pool','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('similarity','cosine','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('score_norm','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('classifier','linear_svm','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('classifier.C','1.0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('fusion','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('protocol','unrestricted','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('protocol.view','2','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('protocol.background','all','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('protocol.folds','2','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('protocol.pairs_per_fold','12','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('dataset','demo','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('dataset.seed','0','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('dataset.size','0.03','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('dataset.columns','null','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('detector','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('train_on','none','9e3def94815e4359809f014e98b2111f');
INSERT INTO "params" VALUES('far','null','9e3def94815e4359809f014e98b2111f');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('27fe2648b4ad446784bb666b3445f2cd','sweep over similarity','UNKNOWN','','','unknown','FINISHED',1798527333664,1798527388942,'','active','file:///example/runs/artifacts/27fe2648b4ad446784bb666b3445f2cd/artifacts',1,NULL);
INSERT INTO "runs" VALUES('dafac64380cb40e0a0ba1e3ec5b41b0c','similarity=cosine (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527383676,1798527384028,'','active','file:///example/runs/artifacts/dafac64380cb40e0a0ba1e3ec5b41b0c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3942793b4ae5497ab8765a5c74f14554','similarity=oss (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527385977,1798527386243,'','active','file:///example/runs/artifacts/3942793b4ae5497ab8765a5c74f14554/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4b50e47bbde2400c9f37d56028628c57','similarity=multi_oss_id (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527388048,1798527388292,'','active','file:///example/runs/artifacts/4b50e47bbde2400c9f37d56028628c57/artifacts',1,NULL);
INSERT INTO "runs" VALUES('1a85cd38071541fd9b35ddfacc8ec66a','identification (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527399043,1798527399224,'','active','file:///example/runs/artifacts/1a85cd38071541fd9b35ddfacc8ec66a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('681eebf353514af280354591f9794445','blufr (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527403803,1798527404124,'','active','file:///example/runs/artifacts/681eebf353514af280354591f9794445/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5e43381fae244167a674a832a417fa80','templates (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527407970,1798527408166,'','active','file:///example/runs/artifacts/5e43381fae244167a674a832a417fa80/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f1bbba8bffa4487f96058aaf1c5c3ff9','episodes (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527410345,1798527410584,'','active','file:///example/runs/artifacts/f1bbba8bffa4487f96058aaf1c5c3ff9/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ef5b7fb42b824813a0ac5c5a94a4eb26','tuned (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527415262,1798527415573,'','active','file:///example/runs/artifacts/ef5b7fb42b824813a0ac5c5a94a4eb26/artifacts',1,NULL);
INSERT INTO "runs" VALUES('1c6bfb62b1bc4a7e93e91309285b2fd2','group_by (synthetic)','UNKNOWN','','','unknown','FINISHED',1798527423075,1798527423318,'','active','file:///example/runs/artifacts/1c6bfb62b1bc4a7e93e91309285b2fd2/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4d319c23a1324383a0e7bd94d485f92a','detector','UNKNOWN','','','unknown','FINISHED',1798527430331,1798527430578,'','active','file:///example/runs/artifacts/4d319c23a1324383a0e7bd94d485f92a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d8c3505869024b629468f3d50a08eb54','measure','UNKNOWN','','','unknown','FINISHED',1798527433166,1798527433399,'','active','file:///example/runs/artifacts/d8c3505869024b629468f3d50a08eb54/artifacts',1,NULL);
INSERT INTO "runs" VALUES('9e3def94815e4359809f014e98b2111f','model: lbp-sqrt-cosine-linear_svm on demo, unrestricted dataset.size=0.03 descriptor.rows=2 descriptor.columns=2 protocol.folds=2 protocol.pairs_per_fold=12','UNKNOWN','','','unknown','FINISHED',1798527436892,1798527437109,'','active','file:///example/runs/artifacts/9e3def94815e4359809f014e98b2111f/artifacts',1,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_tags (
	scorer_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT scorer_tag_pk PRIMARY KEY (scorer_id, "key"), 
	CONSTRAINT fk_scorer_tags_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('ossbench.sweep','20261229-065523-b0046a06-d670','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "tags" VALUES('mlflow.runName','sweep over similarity','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "tags" VALUES('mlflow.parentRunId','27fe2648b4ad446784bb666b3445f2cd','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('ossbench.job','0','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065622-381363668fda-ab4d','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('category','unrestricted, no outside data','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('headline','accuracy','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('synthetic','true','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('splits','75d0c7263118930e6790f250b9267260','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('notes','Drew 2 person-disjoint folds of 12 pairs from the seed. No list of people: training uses the people whom its pairs name. The accuracy cannot be told from chance: a constant answer scores 0.5000. The scores cannot be told from chance, or are inverted (mean AUC 0.4722). So few mismatched pairs (12) cannot resolve a false-accept rate of 0.01 or 0.001; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none.','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('mlflow.runName','similarity=cosine (synthetic)','dafac64380cb40e0a0ba1e3ec5b41b0c');
INSERT INTO "tags" VALUES('mlflow.parentRunId','27fe2648b4ad446784bb666b3445f2cd','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('ossbench.job','1','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065625-e6b22742bb85-0559','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('category','unrestricted, no outside data','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('headline','accuracy','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('synthetic','true','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('splits','75d0c7263118930e6790f250b9267260','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('notes','Drew 2 person-disjoint folds of 12 pairs from the seed. No list of people: training uses the people whom its pairs name. The training set is small, so the classifier learns from held-out people, and each score is the mean of 3 fits. The accuracy cannot be told from chance: a constant answer scores 0.5000. The scores cannot be told from chance, or are inverted (mean AUC 0.6389). So few mismatched pairs (12) cannot resolve a false-accept rate of 0.01 or 0.001; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none.','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('mlflow.runName','similarity=oss (synthetic)','3942793b4ae5497ab8765a5c74f14554');
INSERT INTO "tags" VALUES('mlflow.parentRunId','27fe2648b4ad446784bb666b3445f2cd','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('ossbench.job','2','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065627-f8e534f7b93e-bde9','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('category','unrestricted, no outside data','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('headline','accuracy','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('synthetic','true','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('splits','75d0c7263118930e6790f250b9267260','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('notes','Drew 2 person-disjoint folds of 12 pairs from the seed. No list of people: training uses the people whom its pairs name. For 18 training images, sizes were lowered: similarity.people=3, similarity.min_images=2. The training set is small, so the classifier learns from held-out people, and each score is the mean of 3 fits. The accuracy cannot be told from chance: a constant answer scores 0.5000. The scores cannot be told from chance, or are inverted (mean AUC 0.6389). So few mismatched pairs (12) cannot resolve a false-accept rate of 0.01 or 0.001; the figure given is that at no false accept.','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('mlflow.runName','similarity=multi_oss_id (synthetic)','4b50e47bbde2400c9f37d56028628c57');
INSERT INTO "tags" VALUES('skipped','similarity=none: This run needs a similarity, such as similarity=cosine.','27fe2648b4ad446784bb666b3445f2cd');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065637-2e34d3f0912c-e92a','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('category','identification, no outside data','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('headline','accuracy','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('synthetic','true','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('splits','fe32f7b3e97fe07c26b4834b7739d227','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('notes','The negatives are 44 images (held_out). The accuracy cannot be told from chance: a guess scores 0.5000. So few unknown probes a repeat (2) cannot resolve a false-accept rate of 0.1 or 0.01; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none.','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('mlflow.runName','identification (synthetic)','1a85cd38071541fd9b35ddfacc8ec66a');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065641-6b4f33725908-8311','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('category','blufr, no outside data','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('headline','blufr_vr','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('synthetic','true','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('splits','cd28e7400392cfbfd8b0a30f78d91c20','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('notes','blufr_vr and blufr_dir are the trials'' mean less their standard deviation. The scores cannot be told from chance, or are inverted (mean AUC 0.4133). So few mismatched pairs a split (257) cannot resolve a false-accept rate of 0.001; the figure given is that at no false accept. So few mismatched pairs a split (257) cannot resolve a false-accept rate of 0.0001 or 0.00001 or 0.000001; the figure given is that at no false accept. So few unknown probes a repeat (11) cannot resolve a false-accept rate of 0.01; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none. scores.csv has the matched pairs, and the 10,000 highest mismatched.','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('mlflow.runName','blufr (synthetic)','681eebf353514af280354591f9794445');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065646-db1c8ab82e05-c912','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('category','templates, no outside data','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('headline','auc','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('synthetic','true','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('splits','bac36c33b378f9f461eea57e74f33352','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('notes','With no lists, each person''s images were dealt into two templates. The scores cannot be told from chance, or are inverted (mean AUC 0.7259). So few mismatched pairs a split (1527) cannot resolve a false-accept rate of 0.0001 or 0.00001 or 0.000001; the figure given is that at no false accept. The test is too large to resample, so only its rates have intervals. scores.csv has the matched pairs, and the 10,000 highest mismatched. With one split, the standard error is over its 13 people.','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('mlflow.runName','templates (synthetic)','5e43381fae244167a674a832a417fa80');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065649-e6c5f56f48af-b6f2','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('category','episodes, no outside data','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('headline','accuracy','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('synthetic','true','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('splits','5c8277f0566ce8c5e943dbb23c762cb3','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('notes','Episodes come from 6 classes, with 1 queries a class. The accuracy cannot be told from chance: a guess scores 0.5000.','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('mlflow.runName','episodes (synthetic)','f1bbba8bffa4487f96058aaf1c5c3ff9');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065654-05780e4650bf-8ef0','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('category','unrestricted, no outside data','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('headline','accuracy','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('synthetic','true','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('splits','d0acb48996a4f810d45766a0049aa375','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('notes','Drew 2 person-disjoint folds of 12 pairs from the seed. No list of people: training uses the people whom its pairs name. The accuracy cannot be told from chance: a constant answer scores 0.5000. The scores cannot be told from chance, or are inverted (mean AUC 0.4444). So few mismatched pairs (12) cannot resolve a false-accept rate of 0.01 or 0.001; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none. 2 of 2 choices were ties, which the earlier job won.','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('mlflow.runName','tuned (synthetic)','ef5b7fb42b824813a0ac5c5a94a4eb26');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065659-7614793b842b-2764','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('category','unrestricted, no outside data','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('headline','accuracy','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('synthetic','true','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('splits','e80af574b36f9e8f88fbe0919575c95b','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('notes','Drew 2 person-disjoint folds of 40 pairs from the seed. No list of people: training uses the people whom its pairs name. The accuracy cannot be told from chance: a constant answer scores 0.5000. The scores cannot be told from chance, or are inverted (mean AUC 0.5012). So few mismatched pairs (40) cannot resolve a false-accept rate of 0.01 or 0.001; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none. 17 of 80 pairs are in no group''s rates: a group needs both items.','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('mlflow.runName','group_by (synthetic)','1c6bfb62b1bc4a7e93e91309285b2fd2');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065709-13f33e5ca2d8-68b4','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('category','unrestricted, label-free outside data','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('headline','accuracy','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('synthetic','false','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('splits','fe5b77a0ac50ca4e42ff97451a8a1ee3','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('notes','Drew 2 person-disjoint folds of 8 pairs from the seed. No list of people: training uses the people whom its pairs name. The accuracy cannot be told from chance: a constant answer scores 0.5000. In 1 of 2 splits, every pair gets the same answer. The scores cannot be told from chance, or are inverted (mean AUC 0.2812). So few mismatched pairs (8) cannot resolve a false-accept rate of 0.1 or 0.01 or 0.001; the figure given is that at no false accept. An interval of no width means that no spread was seen, not that there is none. No face was found in 1 of the images, such as p00/p00_0003.jpg, where the detector finds no face. They are kept, and listed in no_face.csv.','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('mlflow.runName','detector','4d319c23a1324383a0e7bd94d485f92a');
INSERT INTO "tags" VALUES('ossbench.result','20261229-065712-eddcbe8bb53c-927d','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('category','scores of another tool','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('headline','accuracy','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('synthetic','false','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('splits','49d67157a0ab8ca956b3f27af04a34cf','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('notes','synthetic.csv has names in ''left'', ''right''; label in ''same''; score in ''score''. With one split, the standard error is the binomial one. So few mismatched pairs (12) cannot resolve a false-accept rate of 0.01 or 0.001; the figure given is that at no false accept. Cllr takes scores as log-likelihood ratios; for other scores, read the least Cllr.','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('mlflow.runName','measure','d8c3505869024b629468f3d50a08eb54');
INSERT INTO "tags" VALUES('mlflow.runName','model: lbp-sqrt-cosine-linear_svm on demo, unrestricted dataset.size=0.03 descriptor.rows=2 descriptor.columns=2 protocol.folds=2 protocol.pairs_per_fold=12','9e3def94815e4359809f014e98b2111f');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
